import { fail, pass, skip, warn, type Finding } from '@carla/report';
import type { Ue58Checkout } from '../facts/checkout.js';

/** ROS 2 as it is configured, and as CARLA's plugin has it. What cannot be told is undefined. */
export interface Ros2State {
  enabled: boolean;
  /** In the options that the plugin reads. */
  inOptions: boolean | undefined;
  /** In the symbols of its library. */
  inLibrary: boolean | undefined;
}

/**
 * `ros2`: what the package will have, and whether a change would reach the plugin.
 *
 * @param mayBeMissed Unreal has a makefile, and this checkout does not tell it when an option changes
 */
export function checkRos2(
  { project }: Pick<Ue58Checkout, 'project'>,
  { enabled, inOptions, inLibrary }: Ros2State,
  { flips, mayBeMissed }: { flips: boolean; mayBeMissed: boolean },
): Finding {
  const changes = flips || inOptions === !enabled || (enabled && inLibrary === false);
  if (!changes || !mayBeMissed) return pass('ros2', `ROS 2 is ${enabled ? 'on' : 'off'}`);
  const message =
    "ENABLE_ROS2 has changed, and this checkout's Unreal build may reuse its old makefile and miss that";
  return warn('ros2', message, rebuildFix(project), project);
}

/** `ros2` after the cook. Anything but a skip is the last word. */
export function checkRos2Built(
  { project }: Pick<Ue58Checkout, 'project'>,
  { enabled, inOptions, inLibrary }: Ros2State,
): Finding | undefined {
  const setting = `ENABLE_ROS2 is ${enabled ? 'on' : 'off'}`;
  if (inOptions === !enabled) {
    const message = `${setting}, but the plugin was built with the options of another build tree`;
    return fail('ros2', message, `Delete ${project}/Plugins/Carla/*.def, then build.`, project);
  }
  // Symbols of that name do not prove that ROS 2 is on, so only their absence counts when it is off.
  if (!enabled) return inLibrary === false ? pass('ros2', 'The plugin was built without ROS 2') : undefined;
  if (inLibrary === undefined)
    return skip('ros2', `${setting}, but there is no plugin library to confirm it`);
  return inLibrary
    ? pass('ros2', 'The plugin was built with ROS 2')
    : warn('ros2', `${setting}, but the plugin library has no ROS 2 symbols`, rebuildFix(project), project);
}

function rebuildFix(project: string): string {
  return `Delete ${project}/Intermediate/Build, then build.`;
}
