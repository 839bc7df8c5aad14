import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { unlessRefused } from '@carla/report/internal';

/** A live process, from `/proc`. */
export interface ProcessEntry {
  pid: number;
  groupId: number;
  sessionId: number;
}

/** Every process that is running; zombies are left out. Linux only. */
export function listProcesses(): ProcessEntry[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = unlessRefused(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
      // The second field is the name, which may hold spaces and brackets.
      const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
      if (fields === undefined || fields[0] === 'Z' || fields[0] === 'X') return [];
      return [{ pid: Number(pid), groupId: Number(fields[2]), sessionId: Number(fields[3]) }];
    });
}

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
    const target = (link: string): string =>
      unlessRefused(() => readlinkSync(`/proc/${pid}/${link}`))?.replace(/ \(deleted\)$/, '') ?? '';
    const executable = target('exe');
    if (isInside(executable)) return [{ pid, file: executable }];
    const file = (unlessRefused(() => readdirSync(`/proc/${pid}/fd`)) ?? [])
      .map((descriptor) => target(`fd/${descriptor}`))
      .find((open) => isInside(open) && HELD_BY_A_SERVER.test(open));
    return file === undefined ? [] : [{ pid, file }];
  });
}
