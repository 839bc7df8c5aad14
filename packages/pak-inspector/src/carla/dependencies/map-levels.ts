import { isMapFile } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { mapOfPart } from '@carla/rules';
import { reachFrom } from '../../io/reach.js';
import type { PackageFile } from '../../view/package-file.js';
import type { Digested } from '../contents/digest-files.js';
import type { StreamedLevels } from './streamed-levels.js';
import { indexAssets, keyOf, NEVER_A_FILE, type Supply } from './supply.js';

/** A playable map, and which of the levels that it is built from are present. */
export interface MapLevels {
  /** Package path. */
  map: string;
  /** The map's own file, then those of its sub-levels, tiles and cells that the package holds. */
  files: PackageFile[];
  /** How many levels it streams, directly or through others. */
  streamed: number;
  absent: { path: string; isExact: boolean }[];
  unread: { file: PackageFile; error: PackagingError }[];
}

/** The levels of a package and of what it is added to. */
export class LevelIndex {
  readonly own: ReadonlyMap<string, PackageFile>;
  private readonly inherited: ReadonlyMap<string, PackageFile>;
  /** The tiles and cells of each map, recognised by their names. */
  private readonly parts = new Map<string, string[]>();

  constructor({ own, inherited, pack }: Supply) {
    const isLevel = ({ path }: PackageFile): boolean => isMapFile(path);
    this.own = indexAssets(own.filter(isLevel), pack);
    this.inherited = indexAssets(inherited.filter(isLevel), undefined);
    for (const key of this.own.keys()) {
      const map = mapOfPart(key);
      if (map === undefined) continue;
      const parts = this.parts.get(map) ?? [];
      parts.push(key);
      this.parts.set(map, parts);
    }
  }

  /**
   * Follows the levels that a map streams, within this package. Levels that the base's levels stream are not followed.
   */
  follow(map: string, streamedBy: Digested<StreamedLevels>): MapLevels {
    const result: MapLevels = { map, files: [], streamed: 0, absent: [], unread: [] };
    const named = new Map<string, MapLevels['absent'][number]>();
    reachFrom([keyOf(map)], (key) => {
      const file = this.own.get(key);
      if (file === undefined) return [];
      result.files.push(file);
      const read = streamedBy.get(file) ?? { levels: [], isExact: true };
      const parts = this.parts.get(key) ?? [];
      if (read instanceof PackagingError) {
        result.unread.push({ file, error: read });
        return parts;
      }
      const levels = read.levels.filter((path) => !NEVER_A_FILE.test(path));
      for (const path of levels)
        if (named.get(keyOf(path))?.isExact !== true) named.set(keyOf(path), { path, isExact: read.isExact });
      return [...levels.map(keyOf), ...parts];
    });
    result.streamed = named.size;
    for (const [key, level] of named)
      if (!this.own.has(key) && !this.inherited.has(key)) result.absent.push(level);
    return result;
  }
}
