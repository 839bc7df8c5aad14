import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { flushFolder } from '@carla/host/files';
import type { TaskOptions } from '@carla/report';

// A file system commits the flushes that are waiting together, so many at once cost little more than one.
const FLUSHES_AT_ONCE = 32;

/** Waits until the content of these files is on disk. */
export async function flushFiles(root: string, paths: readonly string[], task: TaskOptions): Promise<void> {
  const queue = paths.values();
  const work = async (): Promise<void> => {
    for (const path of queue) {
      task.signal?.throwIfAborted();
      // Windows flushes only a file that is open for writing.
      const file = await open(join(root, path), 'r+');
      await file.sync().finally(() => file.close());
    }
  };
  const results = await Promise.allSettled(Array.from({ length: FLUSHES_AT_ONCE }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** Waits until the entries of these folders are on disk. A folder that is gone is passed over. */
export function flushFolders(root: string, folders: Iterable<string>): void {
  for (const folder of new Set(folders)) flushFolder(join(root, folder));
}
