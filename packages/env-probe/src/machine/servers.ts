import { HOST_PLATFORM, isRunningProgram } from '@carla/host';
import { matchPaths } from '@carla/kit';
import type { Platform } from '@carla/rules';
import { findPackageUsers } from './package-users.js';

/** A process that uses a file of a package. Windows does not tell its id. */
export interface RunningServer {
  pid?: number;
  file: string;
}

// A release may lie below a top folder and a platform folder.
const WINDOWS_PROGRAMS = ['', '*/', '*/*/'].flatMap((above) => [
  `${above}*.exe`,
  `${above}*/Binaries/Win64/*.exe`,
]);

const FIND: Record<Platform, (folders: readonly string[]) => RunningServer[]> = {
  Linux: findPackageUsers,
  Windows: (folders) =>
    folders
      .flatMap((folder) => WINDOWS_PROGRAMS.flatMap((pattern) => matchPaths(folder, pattern)))
      .filter(isRunningProgram)
      .map((file) => ({ file })),
};

/** The servers that run from these folders, which are real paths. */
export function findServers(folders: readonly string[]): RunningServer[] {
  return FIND[HOST_PLATFORM](folders);
}

/** The subject of a sentence about the first of these servers, and the fix that stops them all. */
export function describeServers(servers: readonly RunningServer[]): { who: string; fix: string } {
  const pids = servers.flatMap(({ pid }) => pid ?? []);
  return pids[0] === undefined
    ? { who: 'A process', fix: 'Stop that server first: close its window, or end it in Task Manager.' }
    : { who: `Process ${pids[0]}`, fix: `Stop that server first: kill ${pids.join(' ')}` };
}
