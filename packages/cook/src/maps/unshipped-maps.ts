import { posix } from 'node:path';
import type { Content } from '@carla/env-probe';
import { briefList, counted } from '@carla/kit';
import { isInContentBackup, isPlayableMap } from '@carla/rules';

const MOST_NAMED = 20;

/**
 * The note on playable maps that the content holds and a build leaves out; none when there is no such map.
 *
 * @param shipped package paths
 * @param howToShip a sentence that tells the user how to add a map to the build
 */
export function noteUnshippedMaps(
  { maps }: Pick<Content, 'maps'>,
  shipped: readonly string[],
  howToShip: string,
): string[] {
  const included = new Set(shipped.map((path) => path.toLowerCase()));
  const names = maps
    .filter((path) => isPlayableMap(path) && !isInContentBackup(path) && !included.has(path.toLowerCase()))
    .map((path) => posix.basename(path));
  if (names.length === 0) return [];
  return [
    `This build will not ship ${counted(names.length, 'playable map')} of the content: ${briefList(names, MOST_NAMED)}. ${howToShip}`,
  ];
}
