import { indexMapData, mapDataExtensionOf, packagePathOf, type MapDataKind } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import type { PackageFile } from '../view/package-file.js';

/** A playable map and the files that the server would use for it. */
export interface MapFacts {
  /** Package path. */
  path: string;
  roads: PackageFile | undefined;
  navigation: PackageFile | undefined;
  traffic: PackageFile | undefined;
  /** A pack's files for this map that are never used, because the server prefers the base's. */
  passedOver: Record<MapDataKind, PackageFile | undefined>;
  /** From CARLA 1.0 on, a World Partition map has its navigation mesh cooked into it. */
  hasCookedMesh: boolean;
}

/** How the server of a package finds its content. */
export interface ContentRules {
  /** The name of the content pack that is inspected on its own. */
  pack: string | undefined;
  /** Whether the server also searches content packs, and all content for road files. CARLA does so from 1.0 on. */
  searchesFurther: boolean;
}

const STOCK_MAPS = '/Game/Carla/Maps';
const NO_FILES = { roads: undefined, navigation: undefined, traffic: undefined };
const PACKS = /(?:^|\/)Packs\/[^/]+\/Content\//i;

/** Whether a file is one of a pack's loose files: of an installed pack, or of the one that is inspected on its own. */
export function isPackFile(path: string, pack: string | undefined): boolean {
  return (
    PACKS.test(path) || (pack !== undefined && packagePathOf(path, pack)?.startsWith(`/${pack}/`) === true)
  );
}

/**
 * Makes a function that finds a map's data files as the server would. When two files have one path, the later one wins.
 */
export function createMapFinder(
  files: readonly PackageFile[],
  { pack, searchesFurther }: ContentRules,
): (packagePath: string) => Omit<MapFacts, 'hasCookedMesh'> {
  const data = files.filter(({ path }) => mapDataExtensionOf(path) !== undefined);
  const inBase = indexFiles(
    data.filter(({ path }) => !isPackFile(path, pack)),
    pack,
  );
  const inPacks = indexFiles(
    data.filter(({ path }) => isPackFile(path, pack)),
    pack,
  );

  return (path) => {
    const name = nameOf(path);
    const base = inBase.beside(path);
    if (!searchesFurther) return { path, ...base, passedOver: NO_FILES };
    base.roads ??= inBase.beside(`${STOCK_MAPS}/${name}`).roads;
    const own = inPacks.beside(path);
    const packs = {
      roads: own.roads ?? inPacks.named('roads', name),
      navigation: own.navigation ?? inPacks.named('navigation', name),
      // Of a pack's traffic files, the server offers only the one with the map's name.
      traffic: inPacks.named('traffic', name),
    };
    return {
      path,
      roads: base.roads ?? packs.roads ?? inBase.named('roads', name),
      navigation: base.navigation ?? packs.navigation,
      traffic: base.traffic ?? packs.traffic,
      passedOver: {
        roads: base.roads && packs.roads,
        navigation: base.navigation && packs.navigation,
        traffic: base.traffic && packs.traffic,
      },
    };
  };
}

interface FileIndex {
  /** The files in the data folders beside a map. */
  beside(packagePath: string): MapFacts['passedOver'];
  /** A data file that is named after the map, wherever the map lies. */
  named(kind: MapDataKind, name: string): PackageFile | undefined;
}

function indexFiles(files: readonly PackageFile[], pack: string | undefined): FileIndex {
  const byPath = new Map<string, PackageFile>();
  const byName = new Map<string, PackageFile>();
  for (const file of files) {
    const extension = mapDataExtensionOf(file.path);
    const packagePath = packagePathOf(file.path, pack);
    if (extension === undefined || packagePath === undefined) continue;
    // Keys keep their root, so that a plug-in's data is not taken for the game's.
    byPath.set(`root${packagePath}${extension}`, file);
    for (const key of nameKeys(packagePath.toLowerCase(), extension)) byName.set(key, file);
  }
  const index = indexMapData(byPath.keys());
  return {
    beside(packagePath) {
      const { roads = '', navigation = '', traffic = '' } = index.find(`/Game/root${packagePath}`);
      return { roads: byPath.get(roads), navigation: byPath.get(navigation), traffic: byPath.get(traffic) };
    },
    named: (kind, name) => byName.get(`${kind}/${name.toLowerCase()}`),
  };
}

function nameKeys(packagePath: string, extension: string): string[] {
  const name = nameOf(packagePath);
  if (extension === '.xodr') return [`roads/${name}`];
  if (/^\/[^/]+\/maps\/tm\//.test(packagePath)) return [`traffic/${name}`];
  // A pack keeps a map's navigation mesh in a file or a folder that is named after the map.
  const first = /\/nav\/([^/]+)/.exec(packagePath)?.[1];
  return first === undefined ? [] : [`navigation/${first}`, `navigation/${name}`];
}
