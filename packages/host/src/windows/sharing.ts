import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isSystemError } from '@carla/kit';

// libuv's flag for opening a file that nobody else may have open. Node has no name for it.
const UV_FS_O_EXLOCK = 0x10000000;
const RETRY_MS = 50;

/** Opens a file for this process alone; undefined when another still has it open after `waitMs`. */
export async function openAlone(path: string, flags: number, waitMs: number): Promise<number | undefined> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      return openSync(path, flags | UV_FS_O_EXLOCK);
    } catch (error) {
      if (!isSystemError(error, 'EBUSY')) throw error;
    }
    if (performance.now() >= deadline) return undefined;
    await sleep(RETRY_MS);
  }
}

/** Whether a process runs this program. Windows then refuses to open it for writing. Nothing is written. */
export function isRunningProgram(path: string): boolean {
  try {
    closeSync(openSync(path, 'r+'));
    return false;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return isSystemError(error, 'EBUSY');
  }
}
