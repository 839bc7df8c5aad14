import type { ImportOptions, PackOptions, RemoveOptions } from '@carla/packaging';
import { Option, type Command } from 'commander';
import { addDeliveryFlags } from './building.js';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList, followLinksOption } from './values.js';

type PackFlags = Omit<PackOptions, 'env'> & { map?: string[]; prop?: string[]; stallTimeout?: number };

/** `pack`, `import`, `addons` and `remove`. */
export function addAddOnCommands({ add, invoke, passThrough }: Registry): void {
  const pack = add('pack <name>', 'UE 5.8: build a content pack; arguments after -- go to AutomationTool', [
    'pack Harbor --map Town13',
    'pack Harbor --map Town13 --base ~/releases/Carla-1.0-Linux-Shipping.tar.gz --dest ~/releases',
    'pack AdditionalMaps',
  ])
    .option('--map <name>', 'a map, by name or package path; repeatable', commaList)
    .addOption(new Option('--maps <names>').argParser(commaList).hideHelp())
    .option('--maps-file <file>', 'a JSON list of maps')
    .option('--prop <path[:size]>', 'a mesh, such as /Game/Park/Static/Bench; repeatable', commaList)
    .option('--props-file <file>', 'a catalog of props, as *.Package.json or PropParameters.json')
    .option('--pack-version <version>', 'its own version (default: 1.0.0)')
    .option(
      '--base <package>',
      "the package that it is for, or its release metadata (default: the checkout's newest)",
    )
    .option('--release-metadata <file>', 'the metadata of --base, where it does not lie beside it')
    .option('--engine <folder>', 'Unreal Engine [CARLA_UNREAL_ENGINE_PATH]')
    .option('--config <name>', 'Shipping (default), Development, Debug, DebugGame, Test [CONFIG]')
    .option('--preset <name>', 'the CMake preset in whose Packs folder it is written [CARLA_PRESET]')
    .option('--dry-run', 'print the checks and the commands, and change nothing');
  addDeliveryFlags(pack).action((name: string, { map, prop, stallTimeout, ...flags }: PackFlags) => {
    const maps = map || flags.maps ? [...(map ?? []), ...(flags.maps ?? [])] : undefined;
    const named = { maps, props: prop, stallTimeoutSeconds: stallTimeout, buildArgs: passThrough };
    invoke('pack', (api, withDefaults) => api.pack(name, withDefaults({ ...flags, ...named })));
  });

  add(
    'import <archives...>',
    'install asset packages or content packs; the last path is the extracted release',
    [
      'import Dist/OneTown_0.9.16.tar.gz ~/CARLA_0.9.16',
      'import Harbor-1.0.0-carla-1.0-Linux.tar.gz Props-1.0.0-carla-1.0-Linux.tar.gz ~/carla --dry-run',
    ],
  )
    .usage('[options] <archive...> <release>')
    .option('--force', 'also replace newer files, and an installed version of the same add-on')
    .addOption(aesKeyOption())
    .addOption(followLinksOption())
    .option('--dry-run', 'show the checks and what would be added, replaced or left, and change nothing')
    .action((paths: string[], flags: ImportOptions, command: Command) => {
      const [archives, release = ''] = [paths.slice(0, -1), paths.at(-1)];
      if (archives.length === 0) command.error("error: missing required argument 'release'");
      invoke('import', (api, withDefaults) => api.importPackage(archives, release, withDefaults(flags)));
    });

  add('addons <release>', 'list the add-ons that are installed in a release', ['addons ~/CARLA_0.9.16'])
    .addOption(followLinksOption())
    .action((release: string, flags: { followLinks?: boolean }) =>
      invoke('addons', (api, withDefaults) => api.listAddOns(release, withDefaults(flags))),
    );

  add('remove <name> <release>', 'take an add-on out of a release, and put back what it replaced', [
    'remove OneTown ~/CARLA_0.9.16',
  ])
    .addOption(followLinksOption())
    .option('--dry-run', 'show what would be removed, restored or kept, and change nothing')
    .action((name: string, release: string, flags: RemoveOptions) =>
      invoke('remove', (api, withDefaults) => api.removeAddOn(name, release, withDefaults(flags))),
    );
}
