import { dirname, posix } from 'node:path';
import { subLevelsOf } from '@carla/cook';
import type { Content } from '@carla/env-probe';
import { indexMapData } from '@carla/rules';

/** The tiles of a large map, which CARLA adds to its cook by their names. */
export function findTiles(map: string, content: Content): string[] {
  const [folder, mark] = [`${posix.dirname(map)}/`, `${posix.basename(map)}_Tile_`];
  return content.maps.filter((path) => path.startsWith(folder) && posix.basename(path).includes(mark));
}

/**
 * The levels that have to be declared with a map, since the cook of an asset package follows no soft reference.
 * A map with roads of its own is none: that is a town to travel to.
 */
export function findSubLevels(map: string, content: Content): string[] {
  const index = indexMapData(content.mapData);
  const levels = subLevelsOf(dirname(content.folder), map);
  const tiles = new Set([map, ...levels].flatMap((level) => findTiles(level, content)));
  return levels
    .filter((path) => path.startsWith('/Game/') && !tiles.has(path) && index.find(path).roads === undefined)
    .sort();
}

/** Those of its sub-levels that belong to a map alone: they lie in `Sublevels/<map>` beside it. */
export function findLayers(map: string, content: Content): string[] {
  const folder = `${posix.dirname(map)}/Sublevels/${posix.basename(map)}/`.toLowerCase();
  return findSubLevels(map, content).filter((path) => path.toLowerCase().startsWith(folder));
}
