import which from 'which';
import type { Environment } from './environment.js';
import { IS_WINDOWS } from './platform.js';
import { findWindowsProgram } from './windows/programs.js';

/** Where a program is on the `PATH` of `env`. */
export function findProgram(name: string, env: Environment): string | undefined {
  if (IS_WINDOWS) return findWindowsProgram(name, env);
  return which.sync(name, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}
