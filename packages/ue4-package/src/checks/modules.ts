import { fail, option, pass, skip, warn, type Finding } from '@carla/report';
import { PLATFORMS } from '@carla/rules';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import type { Modules } from '../facts/modules.js';
import type { Layout } from '../layout.js';

const OTHER_MODULES = { chrono: 'Chrono', pytorch: 'PyTorch', carsim: 'CarSim' };

/** `ros2` and `optional-modules`: each editor build switches off every module that it is not asked for. */
export function checkModules(facts: Facts, request: Request): Finding[] {
  const { modules, scripts, layout } = facts;
  const others = Object.entries(OTHER_MODULES).flatMap(([key, name]) => {
    if (request.buildArgs.includes(`--${key}`)) {
      if (!scripts.unknownModules.includes(key)) return [];
      const message = `This checkout's scripts have no --${key}, so the package would have no ${name}`;
      return [warn('optional-modules', message, 'Leave it out, or update CARLA.', layout.root)];
    }
    if (!modules.enabled.includes(key)) return [];
    const message = `This checkout was built with ${name}, and this cook would switch it off`;
    return [
      warn(
        'optional-modules',
        message,
        `Keep it by ending the command with: -- --${key}`,
        layout.modulesFile,
      ),
    ];
  });
  return [checkRos2(facts, request.ros2), ...others];
}

function checkRos2({ modules, scripts, layout }: Facts, wanted: boolean | undefined): Finding {
  const { enabled, pluginHasRos2, hasIntermediates } = modules;
  if (!PLATFORMS[layout.platform].hasRos2) {
    const reason = `CARLA has no ROS 2 on ${layout.platform}`;
    return wanted
      ? fail('ros2', `ROS 2 is asked for, and ${reason}`, `Leave out ${option('ros2')}.`)
      : skip('ros2', reason);
  }
  if (wanted && scripts.unknownModules.includes('ros2')) {
    const message = "ROS 2 is asked for, and this checkout's BuildCarlaUE4.sh has no such module";
    return fail(
      'ros2',
      message,
      `Leave out ${option('ros2')}, or update to CARLA 0.9.15 or later.`,
      layout.root,
    );
  }
  if (wanted)
    return pluginHasRos2 === false && hasIntermediates
      ? staleRos2Plugin(layout)
      : pass('ros2', 'ROS 2 is asked for');
  if (!enabled.includes('ros2')) return pass('ros2', 'ROS 2 is off');
  if (wanted === false) return pass('ros2', 'ROS 2 will be switched off, as asked');
  return warn(
    'ros2',
    'This checkout was built with ROS 2, and this cook would silently drop it',
    `Pass ${option('ros2')} to keep it, or ${option('ros2', false)} to drop it on purpose.`,
    layout.modulesFile,
  );
}

/** `ros2` after the cook: the flag arrived, and the plugin was really recompiled with it. */
export function checkRos2Arrived({ enabled, pluginHasRos2 }: Modules, layout: Layout): Finding {
  if (!enabled.includes('ros2')) {
    const message =
      'ROS 2 was asked for, but OptionalModules.ini does not say "Ros2 ON": the package has no ROS 2';
    return fail(
      'ros2',
      message,
      "See that this checkout's BuildCarlaUE4.sh takes --ros2.",
      layout.modulesFile,
    );
  }
  if (pluginHasRos2 === undefined)
    return skip('ros2', 'The ini says "Ros2 ON", but there is no plugin library to confirm it');
  return pluginHasRos2 ? pass('ros2', 'The plugin was built with ROS 2') : staleRos2Plugin(layout);
}

function staleRos2Plugin({ project, pluginLibrary }: Layout): Finding {
  return warn(
    'ros2',
    'The plugin library has no ROS 2 symbols: Unreal does not recompile it when only that flag changes',
    `Delete ${project}/Plugins/Carla/Intermediate/Build/*/*/*/Carla and build again.`,
    pluginLibrary,
  );
}
