import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { Progress } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import { assertNamesFit } from '../storage/names-fit.js';
import type { Stamp, Store } from '../storage/store.js';
import type { StagedFiles } from './staged-files.js';

/**
 * Moves staged files to their names in a new folder, with the archive's modes, times, empty folders and links.
 *
 * @param top the archive's top folder, with a trailing slash, which is left out; or empty
 * @returns the number of files, and their size
 */
export async function arrange(
  { store, staged, top }: { store: Store; staged: StagedFiles; top: string },
  root: string,
  task: TaskOptions,
): Promise<{ files: number; size: number }> {
  const placeOf = (path: string): string => join(root, path.slice(top.length));
  const isInside = (path: string): boolean => `${path}/`.startsWith(top);
  const isLinked = (path: string): boolean =>
    store.links.size > 0 && path !== '.' && (store.links.has(path) || isLinked(posix.dirname(path)));
  const links = [...store.links].filter(([path]) => isInside(path));
  // The store also lists what links lead to under the links' own names.
  const files = store.files.filter((file) => {
    const path = file.storedPath;
    if (isLinked(path) && staged.of(file).storedPath === path) throw sharedName(path);
    return isInside(path) && !isLinked(path);
  });

  mkdirSync(root);
  // A new folder shows what the user's umask allows.
  const allowed = statSync(root).mode & 0o777;
  const names = [...files.map(({ storedPath }) => storedPath), ...links.map(([path]) => path)];
  const wanted = [...names, ...[...store.folders].filter(isInside).map((folder) => `${folder}/`)];
  assertNamesFit(
    root,
    wanted.map((path) => path.slice(top.length)),
    'Nothing was installed. Install it on a Linux file system.',
  );
  // Every folder is made before the first link, so that nothing can be written through a link.
  for (const folder of new Set([...store.folders, ...names.map((path) => posix.dirname(path))]))
    if (isInside(folder)) mkdirSync(placeOf(folder), { recursive: true });
  const freePlaceOf = (path: string): string => {
    if (existsSync(placeOf(path))) throw sharedName(path);
    return placeOf(path);
  };

  const progress = new Progress(task, 'Placing files', files.length, 'items');
  const moved = new Map<number, string>();
  for (const file of files) {
    const [place, twin] = [freePlaceOf(file.storedPath), moved.get(file.position)];
    if (twin === undefined) renameSync(staged.of(file).place, place);
    else copyFileSync(twin, place);
    moved.set(file.position, place);
    applyStamp(place, file, allowed, 0o400);
    await progress.advance(1);
  }
  for (const [path, target] of links) symlinkSync(targetWithout(top, path, target), freePlaceOf(path));
  for (const [path, stamp] of store.folderStamps ?? [])
    if (isInside(path)) applyStamp(placeOf(path), stamp, allowed, 0o700);
  progress.finish();
  return { files: files.length, size: files.reduce((sum, { size }) => sum + size, 0) };
}

/** @param needed what the owner may always do */
function applyStamp(place: string, { mode, modifiedMs }: Stamp, allowed: number, needed: number): void {
  if (mode !== undefined) chmodSync(place, (mode & allowed) | needed);
  const time = new Date(modifiedMs);
  if (!Number.isNaN(time.getTime())) utimesSync(place, new Date(), time);
}

/** A link that goes out of the top folder and back in by its name would break once that name is gone. */
function targetWithout(top: string, path: string, target: string): string {
  const leavesTop = posix.join(posix.dirname(path.slice(top.length)), target).startsWith('../');
  const reached = posix.join(posix.dirname(path), target);
  const comesBack = top !== '' && !posix.isAbsolute(target) && leavesTop && reached.startsWith(top);
  return comesBack ? posix.relative(`/${posix.dirname(path)}`, `/${reached}`) : target;
}

function sharedName(path: string): PackagingError {
  return new PackagingError(
    'unsupported',
    `${JSON.stringify(path)} and another member need the same place.`,
    {
      fix: 'Archive the release again.',
    },
  );
}
