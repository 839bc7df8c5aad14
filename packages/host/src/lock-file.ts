import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { isSystemError, readText } from '@carla/kit';
import type { Environment } from './environment.js';
import { flock } from './flock.js';
import { IS_WINDOWS } from './platform.js';
import { openAlone } from './windows/sharing.js';

// The short wait outlasts another process that is only looking at the lock.
const WAIT_SECONDS = 0.5;
const EXCLUSIVE = ['--exclusive', '--wait', String(WAIT_SECONDS)];
// BSD's flag that takes flock(2) on opening. Node has no name for it.
const O_EXLOCK = 0x20;

/**
 * Opens a file, which is created if need be, and locks it until the descriptor is closed. The kernel holds the lock,
 * so it ends with this process however that ends.
 *
 * @returns undefined when another process holds it
 */
export async function lockFile(path: string, env: Environment): Promise<number | undefined> {
  if (IS_WINDOWS) return openAlone(path, constants.O_WRONLY | constants.O_CREAT, WAIT_SECONDS * 1000);
  return flockOrClose(openSync(path, 'a'), EXCLUSIVE, env);
}

/** Like {@link lockFile}, for a folder, to which nothing is written. Returns the function that unlocks it. */
export async function lockFolder(path: string, env: Environment): Promise<(() => void) | undefined> {
  try {
    if (IS_WINDOWS) {
      const id = createHash('sha256').update(realpathSync.native(path).toLowerCase()).digest('hex');
      const pipe = createServer().listen(String.raw`\\.\pipe\carla-package-${id}`);
      await once(pipe, 'listening');
      return () => pipe.close();
    }
    const descriptor =
      process.platform === 'linux'
        ? await flockOrClose(openSync(path, 'r'), EXCLUSIVE, env)
        : openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    return descriptor === undefined ? undefined : () => closeSync(descriptor);
  } catch (error) {
    if (isSystemError(error, 'EADDRINUSE', 'EAGAIN')) return undefined;
    throw error;
  }
}

/** Whether another process holds the lock of an existing file. Nothing is written. */
export async function isFileLocked(path: string, env: Environment): Promise<boolean> {
  const descriptor = await (IS_WINDOWS
    ? openAlone(path, constants.O_RDONLY, WAIT_SECONDS * 1000)
    : flockOrClose(openSync(path, 'r'), ['--shared', '--nonblock'], env));
  if (descriptor !== undefined) closeSync(descriptor);
  return descriptor === undefined;
}

/** What the holder wrote into a locked file. Undefined on Windows, where nobody else may read it. */
export function readLockedFile(path: string): string | undefined {
  return IS_WINDOWS ? undefined : (readText(path) ?? '');
}

async function flockOrClose(
  descriptor: number,
  how: string[],
  env: Environment,
): Promise<number | undefined> {
  let isLocked = false;
  try {
    isLocked = await flock(descriptor, how, env);
    return isLocked ? descriptor : undefined;
  } finally {
    if (!isLocked) closeSync(descriptor);
  }
}
