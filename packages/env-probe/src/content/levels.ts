import { join } from 'node:path';
import { AssetError } from '@carla/unreal-assets';
import { readHeaderFile } from './header-file.js';
import type { Content } from './scan.js';

/** The other maps of the content that a map names by a soft reference. None when its header cannot be read. */
export function namedLevels(map: string, { folder, maps }: Content): string[] {
  if (!maps.includes(map)) return [];
  try {
    const { softReferences } = readHeaderFile(join(folder, `${map.slice('/Game/'.length)}.umap`));
    const named = new Set(softReferences.map((path) => path.toLowerCase()));
    return maps.filter((path) => path !== map && named.has(path.toLowerCase()));
  } catch (error) {
    if (error instanceof AssetError) return [];
    throw error;
  }
}
