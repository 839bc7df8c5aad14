import { existsSync } from 'node:fs';
import { mkdtemp, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '@carla/report';

/** Where `install` keeps replaced files. It is still there afterwards only if they could not be put back. */
export const BACKUP_FOLDER = 'replaced';

/** Runs a job with a scratch folder inside the release, from which files can be renamed into place. */
export async function withStagingFolder<T extends Report>(
  root: string,
  job: (staging: string) => Promise<T>,
): Promise<T> {
  const restoreTime = await rememberTime(root);
  const staging = await mkdtemp(join(root, '.carla-import-'));
  let report: T | undefined;
  try {
    report = await job(staging);
    return report;
  } finally {
    if (!existsSync(join(staging, BACKUP_FOLDER))) await rm(staging, { recursive: true, force: true });
    if (!report?.ok) await restoreTime();
  }
}

/** Returns a function that gives a folder its present time back. Only its owner may, so that can fail quietly. */
export async function rememberTime(folder: string): Promise<() => Promise<void>> {
  const { atimeMs, mtimeMs } = await stat(folder);
  return () => utimes(folder, atimeMs / 1000, mtimeMs / 1000).catch(() => undefined);
}
