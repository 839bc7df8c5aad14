import { closeSync, ftruncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { isFileLocked, lockFile, readLockedFile } from '@carla/host';
import { isFile } from '@carla/kit';
import { fail, pass, type Environment, type Finding } from '@carla/report';
import { createStateFolder, stateFolderOf } from './state-folder.js';

const LOCK_FILE = 'build.lock';

/** `build-lock`, without taking the lock or writing anything. */
export async function checkBuildLock(root: string, env: Environment): Promise<Finding> {
  const path = join(stateFolderOf(root), LOCK_FILE);
  if (isFile(path) && (await isFileLocked(path, env))) return heldFinding(path);
  return pass('build-lock', 'No other build is running in this checkout');
}

/**
 * Runs a job as the checkout's only build. The kernel holds the lock, so it ends with this process
 * however that ends, and it is seen from other containers that share the checkout.
 *
 * @param whenHeld gives the result when another build got there first
 */
export async function withBuildLock<T>(
  root: string,
  env: Environment,
  job: () => Promise<T>,
  whenHeld: (finding: Finding) => T,
): Promise<T> {
  const path = join(createStateFolder(root), LOCK_FILE);
  const descriptor = await lockFile(path, env);
  if (descriptor === undefined) return whenHeld(heldFinding(path));
  try {
    ftruncateSync(descriptor);
    writeSync(descriptor, `process ${process.pid}, started ${new Date().toISOString()}\n`);
    return await job();
  } finally {
    closeSync(descriptor);
  }
}

function heldFinding(path: string): Finding {
  const holder = readLockedFile(path)?.trim();
  return fail(
    'build-lock',
    `Another build is running in this checkout${holder === undefined ? '' : ` (${holder || 'just started'})`}`,
    'Wait for it or cancel it: two builds overwrite each other’s files.',
    path,
  );
}
