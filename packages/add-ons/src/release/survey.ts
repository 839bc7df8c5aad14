import { createHash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readSync, realpathSync, type Stats } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { isFolder } from '@carla/env-probe/internal';
import { Progress } from '@carla/pak-inspector/internal';
import { isSystemError, type TaskOptions } from '@carla/report';

/** A file as it is on disk now. */
export interface FileState {
  /** Null for a link, and where the size alone shows that it differs. */
  sha256: string | null;
  modifiedMs: number;
}

/** Why a path cannot be changed. */
export interface Obstacle {
  path: string;
  /** Follows the path in a sentence. */
  problem: string;
  fix: string;
}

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

/** These folders and all above them, parents first. */
export function withParents(folders: Iterable<string>): string[] {
  const all = new Set(folders);
  for (const folder of all) all.add(posix.dirname(folder));
  return [...all].filter((folder) => folder !== '.').sort();
}

/** Which of the folders have to be made, and which cannot be used. Nothing is ever written out of the release. */
export function surveyFolders(
  root: string,
  folders: Iterable<string>,
): { absent: string[]; obstacles: Obstacle[] } {
  const inside = join(realpathSync(root), sep);
  const absent: string[] = [];
  const obstacles: Obstacle[] = [];
  for (const path of withParents(folders)) {
    const stats = lookAt(root, path);
    if (stats === undefined) absent.push(path);
    else if (!isFolder(join(root, path)))
      obstacles.push({ path, problem: 'is a folder of the add-on but not of the release', fix: MOVE_IT });
    else if (stats.isSymbolicLink()) {
      const target = realpathSync(join(root, path));
      if (join(target, sep).startsWith(inside)) continue;
      const fix = 'Replace the link with a real folder, or use a freshly extracted release.';
      obstacles.push({ path, problem: `is a link that leads out of the release, to ${target}`, fix });
    }
  }
  return { absent, obstacles };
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
  for (const path of paths) {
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
  const buffer = Buffer.allocUnsafe(1024 * 1024);
  for (const [path, state] of unread) state.sha256 = await hashFile(join(root, path), buffer, progress);
  progress.finish();
  return { states, obstacles };
}

// A promise for each read would make many small files several times slower. `progress` still yields.
async function hashFile(file: string, buffer: Buffer, progress: Progress): Promise<string> {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let count; (count = readSync(descriptor, buffer)) > 0;) {
      hash.update(buffer.subarray(0, count));
      await progress.advance(count);
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
