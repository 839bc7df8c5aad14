import type { DefineOptions } from '@carla/packaging';
import type { Registry } from './invocation.js';
import { commaList } from './values.js';

/** `define` and `lint`. */
export function addDefinitionCommands({ add, invoke }: Registry): void {
  add('define <name>', 'UE4: write <name>.Package.json for an asset package', [
    'define OneTown --map Town02',
    'define Park --prop /Game/Park/Static/Bench:small',
    'define OneTown --check',
  ])
    .option('--map <name>', 'a map, by name or package path; repeatable', commaList)
    .option('--prop <path[:size]>', 'a mesh, such as /Game/Park/Static/Bench; repeatable', commaList)
    .option('--prop-size <size>', 'tiny, small, medium (default), big or huge')
    .option('--carla-materials', 'set use_carla_materials, which only make import acts on')
    .option('--map-root <path>', 'look for maps only below this package folder')
    .option('--out <folder>', 'where to write (default: Content/Carla/Config)')
    .option('--force', 'replace an existing definition')
    .option('--dry-run', 'print the definition and write nothing')
    .option('--check', 'judge the existing definition')
    .action((name: string, { map, prop, ...flags }: DefineOptions & { map?: string[]; prop?: string[] }) =>
      invoke('define', (api, withDefaults) =>
        api.define(name, withDefaults({ ...flags, maps: map, props: prop })),
      ),
    );

  add('lint <paths...>', 'judge an Import folder or its JSON, an .xodr, .fbx or .bin, or a *.Package.json', [
    'lint Import',
    'lint Harbor.xodr Harbor.fbx',
    'lint OneTown.Package.json',
  ]).action((paths: string[]) => invoke('lint', (api, withDefaults) => api.lint(paths, withDefaults({}))));
}
