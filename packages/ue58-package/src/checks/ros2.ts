import type { Ue58Checkout } from '@carla/env-probe';
import { pass, skip, warn, type Finding } from '@carla/report';

/** ROS 2 as it will be configured, and what an earlier build left of the plugin. */
export interface Ros2State {
  enabled: boolean;
  /** The cached option changes, or the built plugin lacks what it asks for. */
  differsFromPlugin: boolean;
  hasIntermediates: boolean;
}

/** `ros2`: what the package will have, and whether a change would reach the plugin. */
export function checkRos2(
  checkout: Ue58Checkout,
  { enabled, differsFromPlugin, hasIntermediates }: Ros2State,
): Finding {
  if (!differsFromPlugin || !hasIntermediates || checkout.rebuildsOnOptionChange !== false) {
    return pass('ros2', `ROS 2 is ${enabled ? 'on' : 'off'}`);
  }
  return staleMakefile(
    checkout,
    "ENABLE_ROS2 has changed, and this checkout's Unreal build may reuse its old makefile and miss that",
  );
}

/** `ros2` after a cook that had it on. */
export function checkRos2Arrived(checkout: Ue58Checkout, pluginHasRos2: boolean | undefined): Finding {
  if (pluginHasRos2 === undefined)
    return skip('ros2', 'ENABLE_ROS2 is on, but there is no plugin library to confirm it');
  if (pluginHasRos2) return pass('ros2', 'The plugin was built with ROS 2');
  return staleMakefile(checkout, 'ENABLE_ROS2 is on, but the plugin library has no ROS 2 symbols');
}

function staleMakefile({ project }: Ue58Checkout, message: string): Finding {
  return warn('ros2', message, `Delete ${project}/Intermediate/Build, then build.`, project);
}
