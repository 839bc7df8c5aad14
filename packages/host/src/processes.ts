import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { unlessRefused } from '@carla/kit';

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

/** The file that a process executes, or an empty string when this user may not know. */
export function executableOf(pid: number): string {
  return targetOf(`/proc/${pid}/exe`);
}

/** The paths of the files that a process holds open. A socket shows as `socket:[inode]`. */
export function openFilesOf(pid: number): string[] {
  const folder = `/proc/${pid}/fd`;
  return (unlessRefused(() => readdirSync(folder)) ?? []).map((descriptor) =>
    targetOf(`${folder}/${descriptor}`),
  );
}

function targetOf(link: string): string {
  return unlessRefused(() => readlinkSync(link))?.replace(/ \(deleted\)$/, '') ?? '';
}
