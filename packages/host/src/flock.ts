import { Refusal } from '@carla/kit';
import { execa } from 'execa';
import type { Environment } from './environment.js';
import { findProgram } from './find-program.js';

const HELD_EXIT_CODE = 75;

/**
 * Locks an open file or folder; false when another process holds it. Node has no flock(2), but the lock belongs
 * to the open file, so it stays ours after the helper exits.
 *
 * @param how options of flock(1)
 */
export async function flock(descriptor: number, how: string[], env: Environment): Promise<boolean> {
  const program = findProgram('flock', env) ?? '/usr/bin/flock';
  const { exitCode, shortMessage } = await execa(program, [...how, '-E', String(HELD_EXIT_CODE), '0'], {
    stdin: descriptor as 0,
    reject: false,
  });
  if (exitCode === 0 || exitCode === HELD_EXIT_CODE) return exitCode === 0;
  const fix = 'Install util-linux, and keep the folder on a file system that supports locks.';
  throw new Refusal('io', `The folder cannot be locked: ${shortMessage ?? ''}`, fix);
}
