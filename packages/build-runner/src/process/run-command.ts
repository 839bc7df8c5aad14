import { once } from 'node:events';
import { startProcessGroup } from '@carla/host';
import type { CommandStep, Environment } from '@carla/report';

/**
 * Runs a step, and returns once nothing of it is left.
 *
 * @param stop ends the step early
 * @returns its exit code, or the name of the signal that ended it
 */
export async function runCommand(
  { program, args, cwd, env: ownVariables }: CommandStep,
  env: Environment,
  onOutput: (chunk: Buffer) => void,
  stop?: AbortSignal,
): Promise<number | string> {
  stop?.throwIfAborted();
  const group = await startProcessGroup(program, args, { cwd, env: { ...env, ...ownVariables }, onOutput });
  // Rejects when `stop` fires, which ends the wait just the same.
  await once(group.exited, 'abort', { signal: stop }).catch(() => undefined);
  return (await group.stop()).status;
}
