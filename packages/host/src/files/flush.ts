import { closeSync, fsyncSync, openSync } from 'node:fs';
import { isSystemError } from '@carla/kit';
import { IS_WINDOWS } from '../platform.js';

/** Waits until a file's content is on disk. */
export function flushFile(path: string): void {
  // Windows flushes only a file that is open for writing.
  const descriptor = openSync(path, IS_WINDOWS ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits until a folder's entries are on disk. A folder that is gone is passed over. */
export function flushFolder(path: string): void {
  // Windows cannot flush a folder, and NTFS logs renames in their order.
  if (IS_WINDOWS) return;
  try {
    flushFile(path);
  } catch (error) {
    // Some network file systems cannot flush a folder either.
    if (!isSystemError(error, 'ENOENT', 'EINVAL', 'ENOTSUP')) throw error;
  }
}
