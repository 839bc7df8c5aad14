import { withinLimit } from './limits.js';

// More than a real path takes to spell out with each of its folders. Only what goes beyond it counts towards the limit.
const ORDINARY_SPELLING = 2048;
// A shorter path costs little however it is divided, and most real ones are shorter.
const SHORT_LENGTH = 128;

/**
 * Holds the paths of one archive or container to their limits. Archives compress paths and containers share their
 * folders, so a small file can stand for gigabytes of them. A job also keeps the path of every folder above a file.
 */
export class PathLimits {
  private excess = 0;

  /** @throws {PackagingError} `limit-exceeded` */
  check(path: string): void {
    if (path.length < SHORT_LENGTH) return;
    let spelling = withinLimit(path.length, 'characters in a path');
    let folders = 0;
    for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
      folders++;
      spelling += at;
    }
    withinLimit(folders, 'folders in a path');
    this.excess += Math.max(0, spelling - ORDINARY_SPELLING);
    withinLimit(this.excess, 'characters in overlong paths');
  }
}
