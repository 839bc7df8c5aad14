import { lstatSync, renameSync, utimesSync } from 'node:fs';
import { mkdir, rename, rm, rmdir, unlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { PackagingError } from '@carla/report';
import type { ImportPlan } from './plan.js';
import { BACKUP_FOLDER, rememberTime } from './staging.js';

type Undo = () => Promise<void>;

/** Renames staged files into the release. After a failure or a cancellation, every step is taken back. */
export async function install(
  plan: ImportPlan,
  root: string,
  staging: string,
  signal: AbortSignal | undefined,
): Promise<void> {
  const backups = join(staging, BACKUP_FOLDER);
  const journal: Undo[] = [];
  const touched = new Set<string>();
  const enter = async (path: string): Promise<string> => {
    signal?.throwIfAborted();
    const folder = dirname(join(root, path));
    if (!touched.has(folder)) journal.push(await rememberTime(folder));
    touched.add(folder);
    return join(folder, basename(path));
  };

  await mkdir(backups);
  try {
    for (const path of plan.newFolders) {
      const folder = await enter(path);
      if (await mkdir(folder, { recursive: true })) journal.push(() => rmdir(folder));
    }
    for (const { path, stagedAt, modified } of plan.files.filter(({ action }) => action !== 'keep')) {
      const target = await enter(path);
      // A promise per call would make a big import several times slower. Each new folder still yields.
      utimesSync(stagedAt, modified, modified);
      if (lstatSync(target, { throwIfNoEntry: false })) {
        const backup = join(backups, path);
        await mkdir(dirname(backup), { recursive: true });
        await rename(target, backup);
        journal.push(() => rename(backup, target));
      }
      renameSync(stagedAt, target);
      journal.push(() => unlink(target));
    }
  } catch (error) {
    await rollBack(journal, backups);
    await rm(backups, { recursive: true });
    throw error;
  }
  await rm(backups, { recursive: true });
}

async function rollBack(journal: readonly Undo[], backups: string): Promise<void> {
  const failures: unknown[] = [];
  for (const undo of journal.toReversed()) await undo().catch((error: unknown) => failures.push(error));
  if (failures.length === 0) return;
  throw new PackagingError('io', `The import failed and could not be fully undone: ${String(failures[0])}`, {
    fix: `Copy the files in ${backups} back into the release, or extract the release again.`,
    cause: failures[0],
  });
}
