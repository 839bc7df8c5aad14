import { isSystemError } from '@carla/kit';
import { execa } from 'execa';
import type { Environment } from './environment.js';
import { IS_WINDOWS } from './platform.js';
import { killTree } from './windows/process-tree.js';
import { findWindowsProgram } from './windows/programs.js';

/** What a short command said. */
export interface Answer {
  ok: boolean;
  /** Standard output, trimmed. */
  output: string;
  /** Standard error, or why it did not run. */
  complaint: string;
}

const ANSWER_TIMEOUT_MS = 60_000;

/**
 * Runs a short, read-only command. A command that fails or is not installed gives an answer and does not throw.
 * Once `signal` is aborted, it ends the command with all that it started, and throws.
 */
export async function ask(
  program: string,
  args: readonly string[],
  { cwd, env, signal }: { cwd: string; env: Environment; signal?: AbortSignal },
): Promise<Answer> {
  signal?.throwIfAborted();
  const file = IS_WINDOWS ? findWindowsProgram(program, env) : program;
  if (file === undefined) return { ok: false, output: '', complaint: `${program} is not on PATH` };
  const command = execa(file, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: ANSWER_TIMEOUT_MS,
    // The command gets its own process group, because a shim or an activation script has children that hold the pipes open.
    detached: signal !== undefined && !IS_WINDOWS,
  });
  const endGroup = (): void => {
    if (!IS_WINDOWS) killGroup(command.pid);
    else if (command.pid && command.exitCode === null && !command.signalCode) void killTree(command.pid, env);
  };
  if (signal) {
    signal.addEventListener('abort', endGroup);
    command.once('exit', (_, killedBy) => killedBy && endGroup());
  }
  const result = await command;
  signal?.removeEventListener('abort', endGroup);
  signal?.throwIfAborted();
  return {
    ok: !result.failed,
    output: result.stdout.trim(),
    complaint:
      result.stderr.trim() ||
      (result.exitCode === undefined ? (result.shortMessage?.split('\n')[0] ?? '') : ''),
  };
}

function killGroup(leader: number | undefined): void {
  try {
    if (leader !== undefined) process.kill(-leader, 'SIGKILL');
  } catch (error) {
    if (!isSystemError(error, 'ESRCH')) throw error;
  }
}
