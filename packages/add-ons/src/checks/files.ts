import type { DiskSpace } from '@carla/env-probe';
import { fail, pass, warn, type Finding } from '@carla/report';
import { counted, option } from '@carla/report/internal';
import prettyBytes from 'pretty-bytes';
import type { Obstacle } from '../release/survey.js';

const SHOWN_OBSTACLES = 10;
// For part-filled blocks, folders and the record.
const DISK_MARGIN = 1.1;

export function checkObstacles(obstacles: readonly Obstacle[]): Finding[] {
  const others = obstacles.length - SHOWN_OBSTACLES;
  return obstacles.slice(0, SHOWN_OBSTACLES).map(({ path, problem, fix }, number) => {
    const more = others > 0 && number === SHOWN_OBSTACLES - 1 ? `; ${others} more are in the way` : '';
    return fail('import-files', `${path} ${problem}${more}`, fix, path);
  });
}

/** Warns where `ImportAssets.sh` would silently drop an update. */
export function checkOutdated([first, ...rest]: readonly string[]): Finding {
  if (first === undefined) return pass('import-files', 'Every file can be installed or is there already');
  const message = `The release keeps its own ${first}${rest.length > 0 ? ` and ${rest.length} more` : ''}: the archive's content differs but is not newer`;
  return warn('import-files', message, `Run again with ${option('force')} to take the archive's.`, first);
}

/** Replaced files free nothing: they are kept for `remove`. */
export function checkRoom({ path, freeBytes, freeInodes }: DiskSpace, bytes: number, files: number): Finding {
  const needed = Math.ceil(bytes * DISK_MARGIN);
  const fix = 'Free some space, or move the release to a larger disk.';
  const room = `The import needs ${prettyBytes(needed)}, and ${prettyBytes(freeBytes)} is free`;
  if (freeBytes < needed) return fail('disk-space', room, fix, path);
  return freeInodes < files
    ? fail(
        'disk-space',
        `The import writes ${counted(files, 'file')}, and the disk has room for ${freeInodes}`,
        fix,
        path,
      )
    : pass('disk-space', room, path);
}
