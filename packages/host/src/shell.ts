import type { Environment } from './environment.js';
import { IS_WINDOWS } from './platform.js';
import { systemProgram } from './windows/programs.js';

/** What `startProcessGroup` takes to run a command line of the user's in the system's shell. */
export function inShell(command: string, env: Environment): [string, ...string[]] {
  return IS_WINDOWS ? [systemProgram('cmd.exe', env), '/c', command] : ['/bin/sh', '-c', command];
}
