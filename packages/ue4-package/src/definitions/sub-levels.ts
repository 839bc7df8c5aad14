import { posix } from 'node:path';
import type { Content } from '@carla/env-probe';
import { namedLevels } from '@carla/env-probe/internal';
import { indexMapData } from '@carla/rules';

/**
 * The levels that a map streams in, and theirs in turn. The cook of an asset package follows no soft reference, so
 * each has to be declared. Tiles are left out, since CARLA adds them, and so are maps with roads of their own,
 * to which a map may only travel.
 */
export function findSubLevels(map: string, content: Content): string[] {
  const index = indexMapData(content.mapData);
  const found = new Set([map]);
  for (const level of found) {
    for (const named of namedLevels(level, content)) {
      if (!named.startsWith(`${map}_Tile_`) && index.find(named).roads === undefined) found.add(named);
    }
  }
  return [...found].slice(1).sort();
}

/** Those of its sub-levels that belong to a map alone: they lie in `Sublevels/<map>` beside it. */
export function findLayers(map: string, content: Content): string[] {
  const folder = `${posix.dirname(map)}/Sublevels/${posix.basename(map)}/`.toLowerCase();
  return namedLevels(map, content).filter((path) => path.toLowerCase().startsWith(folder));
}
