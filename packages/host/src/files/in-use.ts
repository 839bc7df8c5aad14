import { closeSync, constants, lstatSync } from 'node:fs';
import { isSystemError } from '@carla/kit';
import { IS_WINDOWS } from '../platform.js';
import { openAlone } from '../windows/sharing.js';

// A virus scanner or the search index holds a file only for a moment.
const WAIT_MS = 1000;
// A deleted file stays in its folder while it is open, on Windows and on NFS. That gives ENOTEMPTY.
const IN_USE = ['EBUSY', 'ETXTBSY', 'ENOTEMPTY', ...(IS_WINDOWS ? ['EPERM'] : [])];

/** Whether a rename or a deletion probably failed because another program has the file or folder open. */
export function isInUseError(error: unknown): error is Error & { code: string; path?: string } {
  return isSystemError(error, ...IN_USE) && ['rename', 'unlink', 'rmdir', 'rm'].includes(error.syscall ?? '');
}

/** The first of these files that cannot be moved because a program has it open. Only Windows has such files. */
export async function findOpenFile(paths: readonly string[]): Promise<string | undefined> {
  for (const path of IS_WINDOWS ? paths : []) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const descriptor = await openAlone(path, constants.O_RDONLY, WAIT_MS);
    if (descriptor === undefined) return path;
    closeSync(descriptor);
  }
  return undefined;
}
