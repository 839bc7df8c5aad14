import { resolve } from 'node:path';

/** A program to time. It must exit with `exitCode`, so that a failure is never taken for speed. */
export interface Command {
  argv: [string, ...string[]];
  exitCode?: number;
  /** A file or folder that it writes, which is measured and removed after each run. */
  output?: string;
}

export const CLI = resolve(import.meta.dirname, '../../../dist/carla-package.cjs');

/** A run of the bundled CLI. */
export function cli(...args: string[]): Command {
  return { argv: [process.execPath, CLI, ...args] };
}

/** A shell script, with its arguments as `$1`, `$2`… */
export function shell(script: string, ...args: string[]): Command {
  return { argv: ['bash', '-o', 'pipefail', '-c', script, 'bash', ...args] };
}
