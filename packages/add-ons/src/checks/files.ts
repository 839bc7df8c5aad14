import type { DiskSpace } from '@carla/host';
import { briefList, counted } from '@carla/kit';
import { fail, option, pass, warn, type Finding } from '@carla/report';
import prettyBytes from 'pretty-bytes';
import { withItsAsset } from '../plan/assets.js';
import { SAVED_FOLDER } from '../record/record.js';
import type { KeptFile } from '../release/edited.js';
import type { Obstacle } from '../release/survey.js';

const MOST_SHOWN = 10;
// The margin leaves room for part-filled disk blocks, new folders and the record.
const DISK_MARGIN = 1.1;

/** One finding for each of the first few items. The last one counts the rest. */
export function firstFew<Item>(items: readonly Item[], judge: (item: Item) => Finding): Finding[] {
  const others = items.length - MOST_SHOWN;
  return items.slice(0, MOST_SHOWN).map((item, number) => {
    const finding = judge(item);
    const more = others > 0 && number === MOST_SHOWN - 1 ? `; the same goes for ${others} more` : '';
    return { ...finding, message: finding.message + more };
  });
}

export function checkObstacles(obstacles: readonly Obstacle[]): Finding[] {
  return firstFew(obstacles, ({ path, problem, fix }) =>
    fail('import-files', `${path} ${problem}`, fix, path),
  );
}

/**
 * Says where each edited file is kept that has to leave its place.
 *
 * @param isMade false for a dry run or a refused job, in which no file moves
 */
export function checkSetAside(files: readonly KeptFile[], isMade: boolean): Finding[] {
  return firstFew(files, ({ path, keptAt }) =>
    warn(
      'changed-files',
      `${withItsAsset(path)} was changed after it was installed, so it ${isMade ? 'is' : 'would be'} kept ${whereKept(keptAt, isMade)}`,
      isMade
        ? `To use it again, copy ${keptAt} back.`
        : 'No file has moved. You can copy it back after the real run.',
      path,
    ),
  );
}

/** Says where the release's own files are kept when an import replaces them. */
export function noteOriginals(files: readonly KeptFile[], isMade: boolean): string[] {
  if (files.length === 0) return [];
  const list = briefList(files.map(({ path, keptAt }) => `${path} ${whereKept(keptAt, isMade)}`));
  const verb = isMade ? 'are' : 'would be';
  return [`The release's own files ${verb} kept until the add-on is removed: ${list}`];
}

/** A saved file gets a new random name in each run, so a forecast names only its folder. */
function whereKept(keptAt: string, isMade: boolean): string {
  return isMade || !keptAt.startsWith(SAVED_FOLDER) ? `as ${keptAt}` : `in ${SAVED_FOLDER}/`;
}

/** Warns about files that are not updated because the archive's are not newer. `ImportAssets.sh` skips them silently. */
export function checkOutdated([first, ...rest]: readonly string[]): Finding {
  if (first === undefined) return pass('import-files', 'Every file can be installed or is there already');
  const message = `The release keeps its own ${first}${rest.length > 0 ? ` and ${rest.length} more` : ''}: the archive's content differs but is not newer`;
  return warn('import-files', message, `Run again with ${option('force')} to take the archive's.`, first);
}

/** Checks the free disk space. Replaced files free none, because they are kept so that `remove` can restore them. */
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
