import type { InstallOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList } from './values.js';

/** `install`. */
export function addInstallCommand({ add, invoke }: Registry): void {
  add(
    'install <source> <folder>',
    'fetch a release from a path or URL, prove it, and unpack it as a new folder',
    [
      'install https://example.org/CARLA_1.0.tar.gz ~/carla',
      'install CARLA_0.9.16.zip carla --expect-map Town12',
    ],
  )
    .option('--expect-map <name>', 'install only if this map is cooked; repeatable', commaList)
    .option('--expect-config <config>', 'install only a server of this configuration, such as Shipping')
    .option('--expect-commit <sha>', 'install only if it was built from this CARLA commit')
    .option('--expect-ros2', 'install only a server that has ROS 2')
    .addOption(aesKeyOption())
    .action(
      (source: string, folder: string, { expectMap, ...flags }: InstallOptions & { expectMap?: string[] }) =>
        invoke('install', (api, withDefaults) =>
          api.install(source, folder, withDefaults({ ...flags, expectMaps: expectMap })),
        ),
    );
}
