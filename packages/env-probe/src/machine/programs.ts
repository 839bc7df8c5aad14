import type { Environment } from '@carla/report';
import { execa } from 'execa';
import which from 'which';

/** What a short command said. */
export interface Answer {
  ok: boolean;
  /** Standard output, trimmed. */
  output: string;
  /** Standard error, or why it did not run. */
  complaint: string;
}

const ANSWER_TIMEOUT_MS = 60_000;

/** Runs a short, read-only command. Failing, or not being installed, is an answer too. */
export async function ask(
  program: string,
  args: readonly string[],
  { cwd, env }: { cwd: string; env: Environment },
): Promise<Answer> {
  const result = await execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: ANSWER_TIMEOUT_MS,
  });
  return {
    ok: !result.failed,
    output: result.stdout.trim(),
    complaint:
      result.stderr.trim() ||
      (result.exitCode === undefined ? (result.shortMessage?.split('\n')[0] ?? '') : ''),
  };
}

/** Where a program is on the `PATH` of `env`. */
export function findProgram(name: string, env: Environment): string | undefined {
  return which.sync(name, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}
