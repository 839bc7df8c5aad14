import { createReadStream, createWriteStream, lstatSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, readlink, rename, rm, symlink, utimes } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isSystemError, PackagingError, type TaskOptions } from '@carla/report';
import { computeChecksums, type Checksums } from '../artifacts/checksums.js';

/**
 * Moves or copies a file or folder. Whatever interrupts it, the source stays until the target is whole
 * and checked, and a target that was there stays until then too.
 */
export async function transfer(
  source: string,
  target: string,
  mode: 'move' | 'copy',
  checksums: Checksums,
  task: TaskOptions,
): Promise<void> {
  const scratch = await mkdtemp(join(dirname(target), `.${basename(target)}.partial-`));
  const [copy, displaced] = [join(scratch, 'new'), join(scratch, 'old')];
  try {
    if (mode === 'move' && (await renameOnOneDisk(source, target, displaced))) return;
    await copyTree(source, copy, task.signal);
    const copied = await computeChecksums(copy, task);
    if (copied.size !== checksums.size || [...checksums].some(([file, hash]) => copied.get(file) !== hash)) {
      throw new PackagingError('io', `The copy in ${dirname(target)} differs from the original`);
    }
    await renameOver(copy, target, displaced);
    if (mode === 'move') await rm(source, { recursive: true });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function renameOnOneDisk(source: string, target: string, displaced: string): Promise<boolean> {
  try {
    await renameOver(source, target, displaced);
    return true;
  } catch (error) {
    if (isSystemError(error, 'EXDEV')) return false;
    throw error;
  }
}

// A rename replaces a file in one step, but not a folder: that is set aside, and put back on failure.
async function renameOver(source: string, target: string, displaced: string): Promise<void> {
  const old = lstatSync(target, { throwIfNoEntry: false });
  if (!old || !(old.isDirectory() || lstatSync(source).isDirectory())) return rename(source, target);
  await rename(target, displaced);
  try {
    await rename(source, target);
  } catch (error) {
    await rename(displaced, target);
    throw error;
  }
}

// Unlike `fs.cp`, this stops within a 10 GB file when cancelled, and flushes before the source may go.
async function copyTree(source: string, target: string, signal: AbortSignal | undefined): Promise<void> {
  const stats = lstatSync(source);
  if (stats.isSymbolicLink()) return symlink(await readlink(source), target);
  if (stats.isDirectory()) {
    await mkdir(target);
    for (const name of await readdir(source)) await copyTree(join(source, name), join(target, name), signal);
  } else {
    const reader = createReadStream(source, { highWaterMark: 1024 * 1024 });
    await pipeline(reader, createWriteStream(target, { flush: true }), { signal });
  }
  await chmod(target, stats.mode);
  await utimes(target, stats.atime, stats.mtime);
}
