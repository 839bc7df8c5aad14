import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import type { CommandStep, Environment } from '@carla/report';
import { execa } from 'execa';
import { stopProcessGroup } from './process-group.js';

const GRACE_MS = 5000;
const DRAIN_MS = 2000;

// One pipe keeps errors in their place among the other lines.
const MERGE_STREAMS = 'exec "$@" 2>&1';
// Waits on a pipe that closes when we die, so that even SIGKILL leaves no orphaned cook.
const WATCHDOG = 'read -r _; kill -TERM -"$1"; sleep 5; kill -KILL -"$1"';

/**
 * Runs a step in a process group of its own, and returns once nothing of it is left.
 *
 * @param stop ends the step early
 * @returns its exit code, or the name of the signal that ended it
 */
export async function runCommand(
  step: CommandStep,
  env: Environment,
  onOutput: (chunk: Buffer) => void,
  stop?: AbortSignal,
): Promise<number | string> {
  stop?.throwIfAborted();
  const detached = { detached: true, reject: false, buffer: false, stderr: 'ignore' } as const;
  const child = execa('/bin/sh', ['-c', MERGE_STREAMS, 'sh', step.program, ...step.args], {
    ...detached,
    cwd: step.cwd,
    env: { ...env, ...step.env, PWD: step.cwd },
    extendEnv: false,
    stdin: 'ignore',
  });
  const { pid } = child;
  if (pid === undefined) return (await child).shortMessage ?? 'not started';
  const watchdog = execa('/bin/sh', ['-c', WATCHDOG, 'sh', String(pid)], { ...detached, stdout: 'ignore' });

  child.stdout.on('data', onOutput);
  // Rejects when `stop` fires, which ends the wait just the same.
  await once(child, 'exit', { signal: stop }).catch(() => undefined);
  await stopProcessGroup(pid, GRACE_MS);
  watchdog.kill('SIGKILL');

  // A daemon that left the session, such as Unreal's Zen server, can hold the pipe open for ever.
  await finished(child.stdout, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => child.stdout.destroy());
  const [{ exitCode, signal }] = await Promise.all([child, watchdog]);
  return exitCode ?? signal ?? 'unknown';
}
