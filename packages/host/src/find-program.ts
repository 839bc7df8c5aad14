import which from 'which';
import type { Environment } from './environment.js';

/** Where a program is on the `PATH` of `env`. */
export function findProgram(name: string, env: Environment): string | undefined {
  return which.sync(name, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}
