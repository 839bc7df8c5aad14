import { executableOf, listProcesses, openFilesOf } from '@carla/host';

/** A process that runs from a package or holds one of its containers open. */
export interface PackageUser {
  pid: number;
  file: string;
}

const HELD_BY_A_SERVER = /\.(pak|utoc|ucas|so)$|\/Binaries\/(?!.*\.log$)/;

/**
 * Finds servers by what they execute and hold open. Names cannot tell one install from another,
 * and someone who reads a log inside the folder is no server.
 *
 * @param folders real paths
 */
export function findPackageUsers(folders: readonly string[]): PackageUser[] {
  if (folders.length === 0) return [];
  const isInside = (file: string): boolean => folders.some((folder) => file.startsWith(`${folder}/`));
  return listProcesses().flatMap(({ pid }) => {
    const executable = executableOf(pid);
    if (isInside(executable)) return [{ pid, file: executable }];
    const file = openFilesOf(pid).find((open) => isInside(open) && HELD_BY_A_SERVER.test(open));
    return file === undefined ? [] : [{ pid, file }];
  });
}
