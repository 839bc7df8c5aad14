import { withinLimit } from './limits.js';

// Several times the length of a real path. Only what goes beyond it counts towards the limit on long paths.
const ORDINARY_LENGTH = 512;
// A shorter path has no room for more folders than the limit allows, so they need not be counted.
const SHALLOW_LENGTH = 128;

/**
 * Holds the paths of one archive or container to their limits. Archives compress paths and containers share
 * their folders, so a small file can spell out gigabytes of them.
 */
export class PathLimits {
  private excess = 0;

  /** @throws {PackagingError} `limit-exceeded` */
  check(path: string): void {
    if (path.length <= SHALLOW_LENGTH) return;
    withinLimit(path.length, 'characters in a path');
    withinLimit(foldersIn(path), 'folders in a path');
    this.excess += Math.max(0, path.length - ORDINARY_LENGTH);
    withinLimit(this.excess, 'characters in overlong paths');
  }
}

function foldersIn(path: string): number {
  let count = 0;
  for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) count++;
  return count;
}
