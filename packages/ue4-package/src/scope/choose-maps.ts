import { resolveMap, type Content } from '@carla/env-probe';
import { findTiles } from '../definitions/sub-levels.js';

/** The entries of `MapsToCook` for a release of some maps. */
export interface MapChoice {
  /** Package paths. */
  maps: string[];
  /** Why a name stands for no map. */
  problems: { problem: string; fix: string }[];
}

// These serve the server itself: generate_opendrive_world(), CARLA's tests, and the plug-in's materials.
const SUPPORTING = /^\/(?!Game\/)|(?:^|\/)OpenDriveMap$|\/TestMaps\//i;

/**
 * What `MapsToCook` has to hold for a release of the named maps: those, the default map, their tiles, and the
 * supporting entries that it has now.
 *
 * @param names names or package paths
 */
export function chooseMaps(
  names: readonly string[],
  { listed, defaultMap }: { listed: readonly string[]; defaultMap: string | undefined },
  content: Content,
): MapChoice {
  const found = names.map((name) => resolveMap(name.trim(), content.maps));
  const booted = defaultMap === undefined ? [] : [resolveMap(defaultMap, content.maps)];
  const towns = [...found, ...booted].flatMap((map) => ('path' in map ? map.path : []));
  const maps = [
    ...towns.flatMap((path) => [path, ...findTiles(path, content)]),
    ...listed.filter((path) => SUPPORTING.test(path)),
  ];
  return { maps: uniqueMaps(maps), problems: found.filter((map) => 'problem' in map) };
}

/** Package paths without repeats, in which letter case makes no difference. */
export function uniqueMaps(paths: readonly string[]): string[] {
  const keys = paths.map((path) => path.toLowerCase());
  return paths.filter((path, index) => keys.indexOf(path.toLowerCase()) === index);
}
