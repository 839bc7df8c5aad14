import { isMapFile } from '@carla/kit';
import { isDeclaredSubLevel, isPlayableMap, packagePathOf } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import { isPacked, type PackageFile } from '../view/package-file.js';
import { createMapFinder, isPackFile, type MapFacts } from './content.js';
import type { Metadata } from './metadata.js';
import type { OpenedPackage } from './open.js';

/** The maps that a package holds, and those that it should. */
export interface Maps {
  /** Package paths of all cooked levels. */
  cookedMaps: string[];
  /** Package paths of the playable maps whose file is empty. */
  emptyMaps: string[];
  /** Package paths of the playable maps whose files are there, but cannot be loaded. */
  unloadableMaps: string[];
  /** Names or package paths of the maps that were scoped, declared or expected. */
  requestedMaps: string[];
  /** Package paths of the levels that a definition declares as parts of a map. */
  declaredSubLevels: string[];
  playableMaps: MapFacts[];
}

/** What is known beyond the names of a package's files. */
export interface MapContext {
  /** Files that the server could not load. Such a map does not count as cooked. */
  unloadable?: ReadonlySet<PackageFile>;
  /** Files that will lie beside the package's own, and may be its maps' data. */
  inherited?: readonly PackageFile[];
}

/** Finds the cooked maps in the artifact itself, and the data of the playable ones. */
export function gatherMaps(
  opened: OpenedPackage,
  files: readonly PackageFile[],
  { packs, definitions, baseRelease }: Metadata,
  expected: readonly string[],
  { unloadable, inherited = [] }: MapContext,
): Maps {
  const pack = opened.layout.kind === 'content-pack' ? packs[0]?.name : undefined;
  const declared = pack === undefined ? definitions.flatMap(({ maps }) => maps) : [];
  const packMaps = packs.flatMap(({ maps }) => maps);
  const declaredSubLevels = [
    ...new Set(declared.filter(isDeclaredSubLevel).map(({ packagePath }) => packagePath)),
  ];
  const requestedMaps = [
    ...new Set([
      ...expected,
      ...declared.filter((map) => !isDeclaredSubLevel(map)).map(({ packagePath }) => packagePath),
      ...packMaps.map(({ name }) => name),
    ]),
  ];

  const takesLoose = loadsLooseAssets(opened);
  const mapFiles = files.filter((file) => isMapFile(file.path) && (takesLoose || isPacked(file)));
  const levels = mapFiles.filter((file) => !unloadable?.has(file));
  const pathsOf = (some: PackageFile[]): string[] =>
    some.flatMap(({ path }) => packagePathOf(path, pack) ?? []).sort();
  const cookedMaps = pathsOf(levels);

  const requested = new Set(requestedMaps.map(mapKey));
  const subLevels = new Set(declaredSubLevels.map(mapKey));
  const packRoots = packs.map(({ name }) => `/${name}/`.toLowerCase());
  const isPlayable = (path: string): boolean => {
    // A pack is a plug-in, but one whose maps are there to be driven on.
    const root = packRoots.find((candidate) => path.toLowerCase().startsWith(candidate));
    const isRequested = keysOf(path).some((key) => requested.has(key));
    if (!isRequested && subLevels.has(path.toLowerCase())) return false;
    return isPlayableMap(root === undefined ? path : `/Game/${path.slice(root.length)}`, isRequested);
  };

  const isFromOne = baseRelease !== undefined || packs.length > 0;
  // A pack may rely on its base, but not on another pack or on an installed copy of itself.
  const around = pack === undefined ? inherited : inherited.filter(({ path }) => !isPackFile(path, pack));
  const findMap = createMapFinder(around.length === 0 ? files : [...around, ...files], {
    pack,
    searchesFurther: isFromOne,
  });
  const partitioned = new Set([
    ...cookedMaps.flatMap((path) => /^(.*)\/_Generated_\//i.exec(path)?.[1] ?? []),
    ...packMaps.filter(({ isPartitioned }) => isPartitioned).map((map) => map.package),
  ]);
  return {
    cookedMaps,
    emptyMaps: pathsOf(levels.filter(({ size }) => size === 0)).filter(isPlayable),
    unloadableMaps: pathsOf(mapFiles.filter((file) => unloadable?.has(file))).filter(isPlayable),
    requestedMaps,
    declaredSubLevels,
    playableMaps: cookedMaps
      .filter(isPlayable)
      .map((path) => ({ ...findMap(path), hasCookedMesh: isFromOne && partitioned.has(path) })),
  };
}

/** Whether the server loads loose assets. With IoStore containers it does not, so a loose asset is a leftover. */
export function loadsLooseAssets({ layout: { line }, view }: OpenedPackage): boolean {
  if (line?.usesContainers !== true) return true;
  return !view.mounts.some(
    ({ path }) => path.startsWith(`${line.project}/Content/`) && /\.utoc$/i.test(path),
  );
}

/** A map's name or package path as people write it, in the form that {@link keysOf} gives. */
export function mapKey(written: string): string {
  return written
    .trim()
    .replace(/\.[^./]*$/, '')
    .toLowerCase();
}

/** The keys under which a cooked map can be asked for: its package path and its name, in lower case. */
export function keysOf(packagePath: string): string[] {
  return [packagePath.toLowerCase(), nameOf(packagePath).toLowerCase()];
}
