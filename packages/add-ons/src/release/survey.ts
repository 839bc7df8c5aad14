import { createHash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readSync, realpathSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { hashPieces, isFolder, leavesPackage, Progress } from '@carla/kit';
import { isSystemError, PackagingError, type TaskOptions } from '@carla/report';

/** A file as it is on disk now. */
export interface FileState {
  /** Null for a link, and where the size alone shows that it differs. */
  sha256: string | null;
  modifiedMs: number;
}

/** Why a path cannot be changed. */
export interface Obstacle {
  path: string;
  /** The rest of a sentence that starts with the path, such as `cannot be written`. */
  problem: string;
  fix: string;
}

const PIECE_SIZE = 1024 * 1024;

export const MOVE_IT = 'Move it out of the way, or use a freshly extracted release.';

/** What is at a path itself, without following a link there. */
export function lookAt(root: string, path: string): Stats | undefined {
  try {
    return lstatSync(join(root, path), { throwIfNoEntry: false });
  } catch (error) {
    if (isSystemError(error, 'ENOTDIR')) return undefined;
    throw error;
  }
}

/**
 * These folders and all above them, parents first.
 *
 * @param visit sees each folder and how many have been found so far, and may throw to end the search
 */
export function withParents(
  folders: Iterable<string>,
  visit?: (folder: string, count: number) => void,
): string[] {
  const all = new Set(folders);
  for (const folder of all) {
    visit?.(folder, all.size);
    all.add(posix.dirname(folder));
  }
  return [...all].filter((folder) => folder !== '.').sort();
}

/** Which of the folders have to be made, and which cannot be used. Nothing is ever written out of the release. */
export function surveyFolders(
  root: string,
  folders: Iterable<string>,
): { absent: string[]; obstacles: Obstacle[] } {
  const absent = new Set<string>();
  const obstacles: Obstacle[] = [];
  for (const path of withParents(folders)) {
    const stats = absent.has(posix.dirname(path)) ? undefined : lookAt(root, path);
    if (stats === undefined) absent.add(path);
    else if (!isFolder(join(root, path)))
      obstacles.push({ path, problem: 'is a folder of the add-on but not of the release', fix: MOVE_IT });
    else if (stats.isSymbolicLink() && leavesPackage(join(root, path), root)) {
      const target = realpathSync.native(join(root, path));
      const fix = 'Replace the link with a real folder, or use a freshly extracted release.';
      obstacles.push({ path, problem: `is a link that leads out of the release, to ${target}`, fix });
    }
  }
  return { absent: [...absent], obstacles };
}

/** Refuses to mend through a link that leads out of the release. */
export function assertInside(root: string, folders: Iterable<string>): void {
  const [obstacle] = surveyFolders(root, folders).obstacles;
  if (obstacle === undefined) return;
  throw new PackagingError('io', `${join(root, obstacle.path)} ${obstacle.problem}.`, { fix: obstacle.fix });
}

/** The state of those files that exist. Only one whose size `mayMatch` is read. */
export async function surveyFiles(
  root: string,
  paths: Iterable<string>,
  mayMatch: (path: string, size: number) => boolean,
  task: TaskOptions,
): Promise<{ states: Map<string, FileState>; obstacles: Obstacle[] }> {
  const states = new Map<string, FileState>();
  const obstacles: Obstacle[] = [];
  const unread: [string, FileState][] = [];
  let total = 0;
  const looking = new Progress(task);
  for (const path of paths) {
    await looking.advance();
    const stats = lookAt(root, path);
    if (stats === undefined) continue;
    if (stats.isDirectory()) {
      obstacles.push({ path, problem: 'is a folder in the release and a file of the add-on', fix: MOVE_IT });
      continue;
    }
    const state: FileState = { sha256: null, modifiedMs: stats.mtimeMs };
    states.set(path, state);
    if (!stats.isFile() || !mayMatch(path, stats.size)) continue;
    unread.push([path, state]);
    total += stats.size;
  }

  const progress = new Progress(task, 'Comparing', total);
  const buffer = Buffer.allocUnsafe(PIECE_SIZE);
  for (const [path, state] of unread)
    state.sha256 = await hashPieces('sha256', piecesOf(join(root, path), buffer), progress);
  progress.finish();
  return { states, obstacles };
}

/** The SHA-256 of a file. It is computed synchronously, because taking a change back must not be cancelled. */
export function hashFileNow(file: string): string {
  const hash = createHash('sha256');
  for (const piece of piecesOf(file, Buffer.allocUnsafe(PIECE_SIZE))) hash.update(piece);
  return hash.digest('hex');
}

// A promise for each read would make many small files several times slower.
function* piecesOf(file: string, buffer: Buffer): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (let count; (count = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, count);
  } finally {
    closeSync(descriptor);
  }
}
