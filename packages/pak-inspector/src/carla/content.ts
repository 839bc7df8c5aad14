import { indexMapData, mapDataExtensionOf, packagePathOf, type MapData } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import type { PackageFile } from '../view/package-file.js';

/** A playable map and the files that the server would use for it. */
export interface MapFacts {
  /** Package path. */
  path: string;
  roads: PackageFile | undefined;
  navigation: PackageFile | undefined;
  traffic: PackageFile | undefined;
  /** From CARLA 1.0 on, a World Partition map has its navigation mesh cooked into it. */
  hasCookedMesh: boolean;
}

/** How the server of a package finds its content. */
export interface ContentRules {
  /** The name of the content pack that is inspected on its own. */
  pack: string | undefined;
  /** CARLA 1.0 goes on to search packs and, for roads, all content. */
  searchesFurther: boolean;
}

const PACKS = /(?:^|\/)Packs\/[^/]+\/Content\//i;

/** Makes a function that finds a map's data by the server's own rule. Of two files at one path, the later counts. */
export function createMapFinder(
  files: readonly PackageFile[],
  rules: ContentRules,
): (packagePath: string) => Omit<MapFacts, 'hasCookedMesh'> {
  const byPath = new Map<string, PackageFile>();
  const further = new Map<string, PackageFile>();
  for (const file of files) {
    const extension = mapDataExtensionOf(file.path);
    const packagePath = extension && packagePathOf(file.path, rules.pack);
    if (extension === undefined || packagePath === undefined) continue;
    // Keys keep their root, so that a plug-in's data is not taken for the game's.
    byPath.set(`root${packagePath}${extension}`, file);
    if (rules.searchesFurther)
      for (const key of furtherKeys(file.path, packagePath, extension, rules)) further.set(key, file);
  }
  const index = indexMapData(byPath.keys());

  return (path) => {
    const data = index.find(`/Game/root${path}`);
    const name = nameOf(path).toLowerCase();
    const lookUp = (kind: keyof MapData, folder: string): PackageFile | undefined =>
      byPath.get(data[kind] ?? '') ?? further.get(`${folder}/${name}`);
    return {
      path,
      roads: lookUp('roads', 'any'),
      navigation: lookUp('navigation', 'nav'),
      traffic: lookUp('traffic', 'tm'),
    };
  };
}

function furtherKeys(path: string, packagePath: string, extension: string, rules: ContentRules): string[] {
  const lowered = packagePath.toLowerCase();
  if (extension === '.xodr') return [`any/${nameOf(lowered)}`];
  if (rules.pack === undefined && !PACKS.test(path)) return [];
  // A pack keeps a map's data in a file or in a folder of the map's name.
  const [, folder, first] = /\/(nav|tm)\/([^/]+)/.exec(lowered) ?? [];
  return folder === undefined ? [] : [`${folder}/${first ?? ''}`, `${folder}/${nameOf(lowered)}`];
}
