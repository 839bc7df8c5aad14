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
import { Progress } from '@carla/pak-inspector/internal';
import { isSystemError, PackagingError, type TaskOptions } from '@carla/report';
import { ADD_ON_FOLDER, UNFINISHED_FOLDER } from '@carla/rules';
import * as z from 'zod/mini';
import { FORMAT_VERSION, readStored, storedPath } from '../record/format.js';
import { SAVED_FOLDER } from '../record/record.js';
import { lookAt, surveyFolders, withParents } from '../release/survey.js';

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
 * Makes a change whole or not at all. It counts from the moment that its journal is deleted. Before that, an
 * error or a cancellation takes it back here, and after a kill {@link mendJournal} does.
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
    const journal = JSON.stringify({ formatVersion: FORMAT_VERSION, ...change });
    writeFileSync(at(`${JOURNAL_FILE}.new`), journal, { flush: true });
    renameSync(at(`${JOURNAL_FILE}.new`), at(JOURNAL_FILE));

    const progress = new Progress(task);
    for (const folder of change.newFolders) mkdirSync(at(folder), { recursive: true });
    for (const { from, to } of change.moves) {
      renameSync(at(from), at(to));
      await progress.advance();
    }
    for (const folder of change.oldFolders) removeIfEmpty(at(folder));
    progress.throwIfCancelled();
    unlinkSync(at(JOURNAL_FILE));
  } catch (error) {
    mendJournal(root);
    restoreTimes();
    if (!isSystemError(error, 'ENOSPC', 'EDQUOT')) throw error;
    throw new PackagingError('io', `The disk of ${root} is full, so the ${change.job} was taken back.`, {
      fix: 'Free some space and run again. Even a removal needs a little, for its journal.',
      cause: error,
    });
  }
  clearAway(root);
}

/**
 * Takes back a change that did not finish. It may be killed and run again itself.
 *
 * @returns a note, if there was one
 */
export function mendJournal(root: string): string[] {
  assertInside(root, [UNFINISHED_FOLDER]);
  const wasUnfinished = lookAt(root, UNFINISHED_FOLDER) !== undefined;
  const journal = readStored(root, JOURNAL_FILE, journalSchema, START_AGAIN);
  if (journal !== undefined) undo(root, journal);
  clearAway(root);
  if (journal !== undefined) return [`The ${journal.job} had been interrupted, and was taken back first.`];
  return wasUnfinished
    ? ['An interrupted import or removal had left temporary files, which were deleted.']
    : [];
}

/** Refuses to mend through a link that leads out of the release. */
export function assertInside(root: string, folders: Iterable<string>): void {
  const [obstacle] = surveyFolders(root, folders).obstacles;
  if (obstacle === undefined) return;
  throw new PackagingError('io', `${join(root, obstacle.path)} ${obstacle.problem}.`, { fix: obstacle.fix });
}

function undo(root: string, change: Change): void {
  const at = (path: string): string => join(root, path);
  assertInside(root, foldersOf(change));
  try {
    for (const folder of change.oldFolders) mkdirSync(at(folder), { recursive: true });
    for (const { from, to } of change.moves.toReversed()) {
      if (lookAt(root, from) !== undefined || lookAt(root, to) === undefined) continue;
      mkdirSync(dirname(at(from)), { recursive: true });
      renameSync(at(to), at(from));
    }
    for (const folder of change.newFolders.toReversed()) removeIfEmpty(at(folder));
    // It has to go before the staged files do, whose absence would read as "moved".
    unlinkSync(at(JOURNAL_FILE));
  } catch (cause) {
    if (!isSystemError(cause)) throw cause;
    throw new PackagingError('io', `The ${change.job} could not be taken back: ${cause.message}`, {
      fix: 'Clear that fault, then run import or remove on this release again: either mends it first.',
      cause,
    });
  }
}

function clearAway(root: string): void {
  rmSync(join(root, UNFINISHED_FOLDER), { recursive: true, force: true });
  for (const folder of [SAVED_FOLDER, ADD_ON_FOLDER]) removeIfEmpty(join(root, folder));
}

/** Every folder in which the change adds or drops an entry. */
export function foldersOf({ newFolders, moves, oldFolders }: Change): string[] {
  const paths = [...newFolders, ...oldFolders, ...moves.flatMap(({ from, to }) => [from, to])];
  return [...new Set(paths.map((path) => posix.dirname(path)))];
}

function removeIfEmpty(folder: string): void {
  if (lookAt(folder, '.')?.isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Returns a function that gives folders their present times back. Only an owner may, so that can fail quietly. */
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
