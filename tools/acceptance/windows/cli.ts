import { HOST_CHECKS, readReport } from '../test/support/cli.js';
import { CLI, NODE, start } from './rig/windows.js';

/** Starts the built CLI in Windows Node. Paths among the arguments are Windows paths, or relative to `cwd`. */
export const startCli = (args, options = {}) => start(NODE, [CLI, ...args], options);

/** Starts a command under --json. Its `report` is held to the published schema, as on Linux. */
export function startJson([command, ...args], options = {}) {
  const { kill, result } = startCli([command, '--json', ...HOST_CHECKS, ...args], options);
  return { kill, report: result.then((ended) => readReport(command, ended)) };
}

export const json = (args, options = {}) => startJson(args, options).report;
