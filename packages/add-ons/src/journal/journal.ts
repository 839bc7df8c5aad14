import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isInUseError } from '@carla/host/files';
import { Progress } from '@carla/kit';
import { isSystemError, PackagingError, type TaskOptions } from '@carla/report';
import { ADD_ON_FOLDER, isAddOnState, UNFINISHED_FOLDER } from '@carla/rules';
import * as z from 'zod/mini';
import { inUseError } from '../checks/in-use.js';
import { FORMAT_VERSION, readStored, storedPath } from '../record/format.js';
import { SAVED_FOLDER } from '../record/record.js';
import { assertInside, lookAt, withParents } from '../release/survey.js';
import { flushFiles, flushFolders } from './flush.js';
import { createUnchangedTest, Rescue } from './rescue.js';

const JOURNAL_FILE = `${UNFINISHED_FOLDER}/journal.json`;
const START_AGAIN = 'Extract the release again, and import its add-ons again.';

/** `.carla-package/unfinished/journal.json` */
export const journalSchema = z
  .object({
    formatVersion: z.literal(FORMAT_VERSION),
    job: z.string().check(z.describe('What was being done, for messages.')),
    newFolders: z.array(storedPath).check(z.describe('Made first, in this order.')),
    moves: z
      .array(z.object({ from: storedPath, to: storedPath }))
      .check(z.describe('Renames, in order. None overwrites, so one has happened when its source is gone.')),
    oldFolders: z.array(storedPath).check(z.describe('Removed last, in this order, where they are empty.')),
  })
  .check(z.meta({ title: `A change to a CARLA release that is under way (${JOURNAL_FILE})` }));

/** A change to a release, in steps that can each be taken back. */
export type Change = Omit<z.infer<typeof journalSchema>, 'formatVersion'>;

/**
 * Makes a change whole or not at all. The change is final once its journal is deleted. Until then, this function takes
 * it back after an error or a cancellation, and {@link mendJournal} does so after a kill or a power cut.
 *
 * To survive a power cut, things reach the disk in this order: the new files, the journal, the moves, and the deletion
 * of the journal.
 *
 * @param stage writes the new files into the journal's folder, from where the moves take them
 */
export async function applyChange(
  root: string,
  change: Change,
  stage: () => Promise<void>,
  task: TaskOptions,
): Promise<void> {
  const at = (path: string): string => join(root, path);
  const restoreTimes = rememberTimes(root, foldersOf(change));
  try {
    mkdirSync(at(UNFINISHED_FOLDER), { recursive: true });
    await stage();
    await flushFiles(root, change.moves.map(({ from }) => from).filter(isTemporary), task);
    flushFolders(root, [UNFINISHED_FOLDER]);
    const journal = JSON.stringify({ formatVersion: FORMAT_VERSION, ...change });
    writeFileSync(at(`${JOURNAL_FILE}.new`), journal, { flush: true });
    renameSync(at(`${JOURNAL_FILE}.new`), at(JOURNAL_FILE));
    flushFolders(root, [UNFINISHED_FOLDER, ADD_ON_FOLDER, '.']);

    const progress = new Progress(task);
    for (const folder of change.newFolders) mkdirSync(at(folder), { recursive: true });
    for (const { from, to } of change.moves) {
      renameSync(at(from), at(to));
      await progress.advance();
    }
    for (const folder of change.oldFolders) removeIfEmpty(at(folder));
    progress.throwIfCancelled();
    closeJournal(root, change);
  } catch (error) {
    mendJournal(root);
    restoreTimes();
    if (isInUseError(error))
      throw inUseError(error, `The ${change.job} was taken back, and the release is as it was.`);
    if (!isSystemError(error, 'ENOSPC', 'EDQUOT')) throw error;
    throw new PackagingError('io', `The disk of ${root} is full, so the ${change.job} was taken back.`, {
      fix: 'Free some space and run again. Even a removal needs a little, for its journal.',
      cause: error,
    });
  }
  clearAway(
    root,
    `The ${change.job} is done, but its temporary files are left. The next import or removal deletes them.`,
  );
}

/**
 * Takes back a change that did not finish. If this is interrupted too, it is safe to run again.
 *
 * @returns notes for the report, which are empty when there was nothing to take back
 */
export function mendJournal(root: string): string[] {
  assertInside(root, [UNFINISHED_FOLDER]);
  const wasUnfinished = lookAt(root, UNFINISHED_FOLDER) !== undefined;
  const journal = readStored(root, JOURNAL_FILE, journalSchema, START_AGAIN);
  const rescued = journal === undefined ? [] : undo(root, journal);
  clearAway(root, 'Nothing was changed.');
  if (journal !== undefined)
    return [`The ${journal.job} had been interrupted, and was taken back first.`, ...rescued];
  return wasUnfinished
    ? ['An interrupted import or removal had left temporary files, which were deleted.']
    : [];
}

/** @returns a note that says where files were kept that the user may have edited since, if there are any */
function undo(root: string, change: Change): string[] {
  const at = (path: string): string => join(root, path);
  assertInside(root, foldersOf(change));
  try {
    const rescue = new Rescue(root);
    const isUnchanged = createUnchangedTest(root, change);
    for (const folder of change.oldFolders) mkdirSync(at(folder), { recursive: true });
    for (const { from, to } of change.moves.toReversed()) {
      const [hasSource, hasTarget] = [from, to].map((path) => lookAt(root, path) !== undefined);
      // The user deleted a file that the change had installed. An empty file at its source marks the move as undone.
      // Otherwise a second mend would mistake the restored original for the new file, and delete it.
      if (!hasSource && !hasTarget && isTemporary(from)) writeFileSync(at(from), '');
      // The original was moved into our folder, yet a file is in its place again. The user must have put it there.
      const isTaken = hasSource && !isAddOnState(from) && isAddOnState(to);
      if (!hasTarget || (hasSource && !isTaken)) continue;
      if (isTaken) rescue.move(from);
      else if (isTemporary(from) && !isAddOnState(to) && !isUnchanged(to)) rescue.copy(to);
      mkdirSync(dirname(at(from)), { recursive: true });
      renameSync(at(to), at(from));
    }
    for (const folder of change.newFolders.toReversed()) removeIfEmpty(at(folder));
    closeJournal(root, change);
    return rescue.notes();
  } catch (cause) {
    if (isInUseError(cause))
      throw inUseError(cause, `The ${change.job} is half done. The next import or removal takes it back.`);
    if (!isSystemError(cause)) throw cause;
    throw new PackagingError('io', `The ${change.job} could not be taken back: ${cause.message}`, {
      fix: 'Clear that fault, then run import or remove on this release again: either mends it first.',
      cause,
    });
  }
}

/**
 * Deletes the journal, and waits until the disk has that. The staged files may be deleted only afterwards, because a
 * mend takes a missing staged file for one that was moved into place.
 */
function closeJournal(root: string, change: Change): void {
  flushFolders(root, foldersOf(change));
  unlinkSync(join(root, JOURNAL_FILE));
  flushFolders(root, [UNFINISHED_FOLDER]);
}

/** Whether a path is in the journal's folder, which is deleted when the change is finished or taken back. */
function isTemporary(path: string): boolean {
  return path.startsWith(`${UNFINISHED_FOLDER}/`);
}

/** @param outcome what to tell the user about the release if a temporary file is in use */
function clearAway(root: string, outcome: string): void {
  try {
    rmSync(join(root, UNFINISHED_FOLDER), { recursive: true, force: true, maxRetries: 3 });
    for (const folder of [SAVED_FOLDER, ADD_ON_FOLDER]) removeIfEmpty(join(root, folder));
  } catch (error) {
    throw isInUseError(error) ? inUseError(error, outcome) : error;
  }
}

/** Every folder in which the change adds or drops an entry. */
export function foldersOf({ newFolders, moves, oldFolders }: Change): string[] {
  const paths = [...newFolders, ...oldFolders, ...moves.flatMap(({ from, to }) => [from, to])];
  return [...new Set(paths.map((path) => posix.dirname(path)))];
}

function removeIfEmpty(folder: string): void {
  if (lookAt(folder, '.')?.isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Returns a function that restores the folders' present times. It passes over folders that belong to someone else. */
function rememberTimes(root: string, folders: string[]): () => void {
  const times = ['', ...withParents(folders)]
    .map((folder) => join(root, folder))
    .map((folder) => ({ folder, stats: statSync(folder, { throwIfNoEntry: false }) }));
  return () => {
    for (const { folder, stats } of times) {
      try {
        if (stats) utimesSync(folder, stats.atime, stats.mtime);
      } catch (error) {
        if (!isSystemError(error)) throw error;
      }
    }
  };
}
