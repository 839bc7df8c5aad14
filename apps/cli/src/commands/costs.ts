import type { DiffOptions, SizeOptions, WhyOptions } from '@carla/packaging';
import type { Command } from 'commander';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList, followLinksOption, markdownOption } from './values.js';

/** `size`, `why` and `diff`. */
export function addCostCommands({ add, invoke }: Registry): void {
  const size = add(
    'size [path]',
    "show what each map and folder costs, in a package or (default) the checkout's cook",
    ['size CARLA_1.0.tar.gz', 'size --maps Town10HD_Opt,Town12'],
  );
  withCookOptions(size).action((path: string | undefined, flags: SizeOptions) =>
    invoke('size', (api, withDefaults) => api.size(path, withDefaults(flags))),
  );

  const why = add(
    'why <asset> [path]',
    "show how an asset gets into a package or (default) the checkout's cook",
    ['why SM_Oak CARLA_1.0.tar.gz', 'why /Game/Carla/Static/Vegetation/SM_Oak'],
  );
  withCookOptions(why).action((asset: string, path: string | undefined, flags: WhyOptions) =>
    invoke('why', (api, withDefaults) => api.why(asset, path, withDefaults(flags))),
  );

  add(
    'diff <before> <after> [glob]',
    'show what a package lost or gained, and where it grew; either side may be a receipt',
    [
      'diff last-week.tar.gz Build/Release/Package/Carla-1.0-Linux-Shipping',
      'diff last-week.receipt.json today.tar.gz --fail-on-loss --markdown notes.md',
      'diff last-week.tar.gz today.tar.gz --max-growth 5% --html growth.html',
      "diff last-week.tar.gz today.tar.gz '*.xodr'",
    ],
  )
    .option('--max-growth <limit>', 'fail if it grew by more than a share or a size, such as 5% or 200MB')
    .option('--fail-on-loss', 'fail if a map, roads, navigation, a prop, a wheel or ROS 2 was lost')
    .addOption(markdownOption())
    .option('--html <file>', 'also write the comparison as one page')
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .action((before: string, after: string, glob: string | undefined, flags: DiffOptions) =>
      invoke('diff', (api, withDefaults) => api.diff(before, after, withDefaults({ ...flags, glob }))),
    );
}

function withCookOptions(command: Command): Command {
  return command
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .optionsGroup('For a checkout:')
    .option('--maps <names>', 'these maps in place of those that it cooks; changes nothing [MAPS]', commaList)
    .option(
      '--packages <names>',
      'UE4: Carla for the release (default), and asset packages [PACKAGES]',
      commaList,
    )
    .option(
      '--preset <name>',
      'UE 5.8: the CMake preset whose scope counts (default: Release) [CARLA_PRESET]',
    )
    .option('--engine <folder>', "count the engine's own assets too [UE4_ROOT, CARLA_UNREAL_ENGINE_PATH]");
}
