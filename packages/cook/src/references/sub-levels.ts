import { posix } from 'node:path';
import { isMapFile } from '@carla/kit';
import type { AssetHeader } from '@carla/unreal-assets';
import { AssetReader } from './asset-reader.js';
import { Mounts } from './mounts.js';

/** The maps that a map streams, and those that they stream. None for a map that cannot be read. */
export function subLevelsOf(project: string, map: string): string[] {
  const mounts = new Mounts({ project });
  const reader = new AssetReader({});
  const start = mounts.find(map);
  const found = new Set(start && [start]);
  for (const { file } of found) {
    const { header } = reader.read(file);
    if (header === undefined) continue;
    const streamed = streamingLevels(header) > 0 ? header.softReferences : [];
    for (const path of [...streamed, header.redirectsTo ?? []].flat()) {
      const level = mounts.find(mounts.redirects.rename(path) ?? '');
      if (level && isMapFile(level.file)) found.add(level);
    }
  }
  return [...found].slice(1).map(({ path }) => path);
}

/**
 * Which of a map's missing soft references are sub-levels. A header counts a map's sub-levels, but does not
 * say which references they are.
 *
 * @param unaccounted how many of the map's sub-levels were not found among its soft references
 */
export function missingSubLevels(map: string, missing: readonly string[], unaccounted: number): string[] {
  const folder = `${posix.dirname(map)}/`;
  return missing.filter(
    (path) =>
      /sub_?level/i.test(path) ||
      missing.length <= unaccounted ||
      (unaccounted > 0 && path.startsWith(folder)),
  );
}

export function streamingLevels(header: AssetHeader): number {
  return header.exportedObjects().filter(({ className }) => className.startsWith('LevelStreaming')).length;
}
