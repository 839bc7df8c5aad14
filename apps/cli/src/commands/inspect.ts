import type { InspectOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList, depthOption, followLinksOption, markdownOption } from './values.js';

/** `inspect`. */
export function addInspectCommand({ add, invoke }: Registry): void {
  add(
    'inspect [path]',
    "judge a package folder, archive or container (default: PKG, else the checkout's newest)",
    [
      'inspect CARLA_1.0.tar.gz',
      'inspect https://example.org/CARLA_1.0.tar.gz',
      'inspect --expect-map Town12 --html report.html',
      'inspect CARLA_1.0.tar.gz --expect-config Shipping --expect-ros2 --ignore map-navigation:Town12',
      'inspect AdditionalMaps.tar.gz --base CARLA_1.0.tar.gz',
    ],
  )
    .addOption(depthOption())
    .option('--expect-map <name>', 'fail unless this map is cooked; repeatable', commaList)
    .option('--expect-config <config>', 'fail unless the server is of this configuration, such as Shipping')
    .option('--expect-commit <sha>', 'fail unless it was built from this CARLA commit')
    .option('--expect-ros2', 'fail unless the server has ROS 2')
    .option('--base <package>', 'check an add-on against the package that it goes into')
    .addOption(markdownOption())
    .option('--html <file>', 'also write the report, with a treemap, as one page')
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .action((path: string | undefined, { expectMap, ...flags }: InspectOptions & { expectMap?: string[] }) =>
      invoke('inspect', (api, withDefaults) =>
        api.inspect(path, withDefaults({ ...flags, expectMaps: expectMap })),
      ),
    );
}
