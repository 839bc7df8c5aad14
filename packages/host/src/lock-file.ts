import { closeSync, constants, openSync } from 'node:fs';
import { readText } from '@carla/kit';
import type { Environment } from './environment.js';
import { flock } from './flock.js';
import { IS_WINDOWS } from './platform.js';
import { openAlone } from './windows/sharing.js';

// The short wait outlasts another process that is only looking at the lock.
const WAIT_SECONDS = 0.5;

/**
 * Opens a file, which is created if need be, and locks it until the descriptor is closed. The kernel holds the lock,
 * so it ends with this process however that ends.
 *
 * @returns undefined when another process holds it
 */
export async function lockFile(path: string, env: Environment): Promise<number | undefined> {
  if (IS_WINDOWS) return openAlone(path, constants.O_WRONLY | constants.O_CREAT, WAIT_SECONDS * 1000);
  return flockOrClose(openSync(path, 'a'), ['--exclusive', '--wait', String(WAIT_SECONDS)], env);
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
