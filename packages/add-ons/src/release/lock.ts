import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { flock } from '@carla/host';
import { isSystemError, type Environment } from '@carla/report';

type Unlock = () => void;

// BSD's flag that takes flock(2) on opening. Node has no name for it.
const O_EXLOCK = 0x20;

/**
 * Locks a release without writing to it. The kernel holds the lock, so it ends with this process however that
 * ends, and none is ever stale.
 *
 * @returns undefined when another holds it
 */
export async function lockRelease(root: string, env: Environment): Promise<Unlock | undefined> {
  try {
    return await (process.platform === 'win32' ? holdPipe(root) : holdFolder(root, env));
  } catch (error) {
    if (isSystemError(error, 'EADDRINUSE', 'EAGAIN')) return undefined;
    throw error;
  }
}

async function holdFolder(root: string, env: Environment): Promise<Unlock | undefined> {
  const isLinux = process.platform === 'linux';
  const descriptor = openSync(root, isLinux ? 'r' : constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
  let isOurs = false;
  try {
    // The short wait outlasts a dry run that is looking at the lock.
    isOurs = !isLinux || (await flock(descriptor, ['--exclusive', '--wait', '0.5'], env));
    return isOurs ? () => closeSync(descriptor) : undefined;
  } finally {
    if (!isOurs) closeSync(descriptor);
  }
}

async function holdPipe(root: string): Promise<Unlock> {
  const id = createHash('sha256').update(realpathSync.native(root).toLowerCase()).digest('hex');
  const pipe = createServer().listen(String.raw`\\.\pipe\carla-package-${id}`);
  await once(pipe, 'listening');
  return () => pipe.close();
}
