import { isPlayableMap, packagePathOf } from '@carla/rules';
import { nameOf } from '../io/paths.js';
import { isPacked, type PackageFile } from '../view/file-view.js';
import { createMapFinder } from './content.js';
import type { Metadata, PackageFacts } from './facts.js';
import type { OpenedPackage } from './open.js';

type Maps = Pick<PackageFacts, 'cookedMaps' | 'emptyMaps' | 'requestedMaps' | 'playableMaps'>;

/** Finds the cooked maps in the artifact itself, and the data of the playable ones. */
export function gatherMaps(
  { layout, view }: OpenedPackage,
  files: readonly PackageFile[],
  metadata: Metadata,
  expected: readonly string[],
): Maps {
  const { packs, definitions, baseRelease } = metadata;
  const pack = layout.kind === 'content-pack' ? packs[0]?.name : undefined;
  const requestedMaps = [
    ...new Set([
      ...expected,
      ...definitions.flatMap(({ maps }) =>
        pack === undefined ? maps.map(({ packagePath }) => packagePath) : [],
      ),
      ...packs.flatMap(({ maps }) => maps.map(({ name }) => name)),
    ]),
  ];

  // With IoStore containers the engine loads no loose asset, so a loose map is a leftover.
  const isZen =
    layout.line?.usesContainers === true &&
    view.mounts.some(({ path }) => /^CarlaUnreal\/Content\/.*\.utoc$/i.test(path));
  const levels = files.filter((file) => /\.umap$/i.test(file.path) && (!isZen || isPacked(file)));
  const pathsOf = (some: PackageFile[]): string[] =>
    some.flatMap(({ path }) => packagePathOf(path, pack) ?? []).sort();
  const cookedMaps = pathsOf(levels);

  const requested = new Set(requestedMaps.map(mapKey));
  const packRoots = packs.map(({ name }) => `/${name}/`.toLowerCase());
  const isPlayable = (path: string): boolean => {
    // A pack is a plug-in, but one whose maps are there to be driven on.
    const root = packRoots.find((candidate) => path.toLowerCase().startsWith(candidate));
    const isRequested = keysOf(path).some((key) => requested.has(key));
    return isPlayableMap(root === undefined ? path : `/Game/${path.slice(root.length)}`, isRequested);
  };
  const findMap = createMapFinder(files, {
    pack,
    searchesFurther: baseRelease !== undefined || packs.length > 0,
  });
  const emptyMaps = pathsOf(levels.filter(({ size }) => size === 0)).filter(isPlayable);
  return { cookedMaps, emptyMaps, requestedMaps, playableMaps: cookedMaps.filter(isPlayable).map(findMap) };
}

/** A map's name or package path as people write it, in the form that {@link keysOf} gives. */
export function mapKey(written: string): string {
  return written
    .trim()
    .replace(/\.[^./]*$/, '')
    .toLowerCase();
}

/** What a cooked map answers to. */
export function keysOf(packagePath: string): string[] {
  return [packagePath.toLowerCase(), nameOf(packagePath).toLowerCase()];
}
