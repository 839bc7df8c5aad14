import { execFile } from 'node:child_process';
import type { StandIn } from '../src/index.js';

/** Runs a shell command in the checkout. `output` holds both streams. */
export function shell({ root, env }: StandIn, command: string) {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    execFile('bash', ['-c', `exec 2>&1; ${command}`], { cwd: root, env }, (error, output) =>
      resolve({ code: error?.code ?? 0, output }),
    );
  });
}
