import { basename, join } from 'node:path';
import type { ImportMap, ImportPackage } from '@carla/report';
import { DECALS_FILE, stemOf } from './scan.js';

/** Where CARLA's import builds navigation data, relative to the checkout. */
export const NAVIGATION_FOLDER = 'Util/DockerUtils/dist';

const LABELS = ['Road', 'RoadLine', 'SideWalk', 'Terrain'];

/** The folders that CARLA's import fills for one map. */
export interface MapOutputs {
  map: ImportMap;
  /** Gets the level, its tiles, its materials and its data files. */
  folder: string;
  /** Its meshes are sorted into these, of which `roadFolder` is one. */
  labelFolders: string[];
  roadFolder: string;
  /** Gets its actors, if the editor makes a World Partition map of it. */
  externalActors: string;
}

/** Where in `Content` CARLA's import writes for one package. It overwrites all but a level without asking. */
export interface ImportOutputs {
  maps: MapOutputs[];
  /** The folder of each prop. */
  props: string[];
  definition: string;
  /** Written only for the package that the script's `--package` names. */
  decals: string;
}

/** The places that the import of a package fills, given the full path of `Content`. */
export function importOutputsOf(
  { name, maps, props }: Pick<ImportPackage, 'name' | 'maps' | 'props'>,
  content: string,
): ImportOutputs {
  const inPackage = (...names: string[]): string => join(content, name, ...names);
  return {
    maps: maps.map((map) => ({
      map,
      folder: inPackage('Maps', map.name),
      labelFolders: LABELS.map((label) => inPackage('Static', label, map.name)),
      roadFolder: inPackage('Static', 'Road', map.name),
      externalActors: join(content, '__ExternalActors__', name, 'Maps', map.name),
    })),
    props: props.map((prop) => inPackage('Static', prop.tag, prop.name)),
    definition: inPackage('Config', `${name}.Package.json`),
    decals: inPackage('Config', DECALS_FILE),
  };
}

/** The working files of CARLA's import, by their full paths. It overwrites or deletes whatever has their names. */
export function importScratchOf(
  packages: readonly ImportPackage[],
  root: string,
): {
  /** The script makes these anew. */
  replaced: string[];
  /** These it reads and adds to, when it has no program to convert the FBX. */
  extended: string[];
} {
  const inFolder = (name: string): string => join(root, NAVIGATION_FOLDER, name);
  const standard = packages
    .flatMap(({ maps }) => maps)
    .flatMap(({ source, xodr }) => (source === null ? [] : { source, xodr }));
  const names = standard.flatMap(({ source, xodr }) => [
    basename(source),
    basename(xodr),
    `${stemOf(source)}.bin`,
    'crosswalks.obj',
  ]);
  return {
    replaced: [join(root, 'importsetting.json'), ...new Set(names.map(inFolder))],
    extended: [...new Set(standard.map(({ source }) => inFolder(`${stemOf(source)}.obj`)))],
  };
}
