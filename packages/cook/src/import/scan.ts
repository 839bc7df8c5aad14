import { basename, dirname, extname, join, relative } from 'node:path';
import { isFile, walkFiles } from '@carla/kit';
import type { DescribedMap } from '@carla/package-json-schema';

export const DECALS_FILE = 'roadpainter_decals.json';

/** The tile size, in metres, that CARLA assumes, and the largest that its manual allows. */
export const DEFAULT_TILE_SIZE = 2000;

/** What CARLA's `Import.py` meets in a folder. Paths are full, and sorted. */
export interface ImportFiles {
  folder: string;
  files: string[];
  /** The JSON files, each of which becomes a package. */
  descriptions: string[];
  /** Links to folders, which the script does not enter. */
  links: string[];
}

/** Walks a folder as the script does: through every folder that is no link, and minding letter case. */
export function scanImportFolder(folder: string): ImportFiles {
  const [files, links]: [string[], string[]] = [[], []];
  for (const [inner, stats] of walkFiles(folder)) {
    const path = join(folder, inner);
    if (isFile(path)) files.push(path);
    else if (stats.isSymbolicLink()) links.push(path);
  }
  const descriptions = files
    .sort()
    .filter((path) => path.endsWith('.json') && basename(path) !== DECALS_FILE);
  return { folder, files, descriptions, links: links.sort() };
}

/** The maps that the script would put into a JSON of its own: each `.xodr` with its FBX, or else with the tiles beside it. */
export function findMaps({ folder, files }: ImportFiles, useCarlaMaterials: boolean): DescribedMap[] {
  const present = new Set(files);
  const tilesIn = new Map<string, string[]>();
  for (const path of files.filter(isTileFile)) {
    if (!tilesIn.has(dirname(path))) tilesIn.set(dirname(path), []);
    tilesIn.get(dirname(path))?.push(path);
  }
  return files
    .filter((path) => path.endsWith('.xodr'))
    .flatMap((xodr) => {
      const whole = xodr.replace(/xodr$/, 'fbx');
      const found = present.has(whole) ? [whole] : (tilesIn.get(dirname(xodr)) ?? []);
      if (found.length === 0) return [];
      const sources = found.map((path) => relative(folder, path));
      const [source, tiles] = sources.length === 1 ? [sources[0], []] : [undefined, sources];
      return {
        name: stemOf(xodr),
        xodr: relative(folder, xodr),
        source,
        tiles,
        tileSize: undefined,
        useCarlaMaterials,
      };
    });
}

export function isTileFile(path: string): boolean {
  return basename(path).includes('_Tile_') && path.endsWith('.fbx');
}

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}
