import type { DiskSpace, Memory } from '@carla/host';
import { briefList } from '@carla/kit';
import { fail, pass, shellWords, skip, warn, type Finding } from '@carla/report';
import type { Platform } from '@carla/rules';
import prettyBytes from 'pretty-bytes';

/** The machine as a build would find it. */
export interface Machine {
  /** Left out, it is Linux. */
  platform?: Platform;
  userId: number | undefined;
  unwritable: string[];
  disk: DiskSpace;
  memory: Memory;
}

const GIB = 1024 ** 3;
// A cook allows itself 16 GiB, and a machine with that much reports a little less.
const MEMORY_NEEDED = 15 * GIB;
const INODES_NEEDED = 200_000;

const size = (bytes: number): string => prettyBytes(bytes, { binary: true });

/** `root-user`, `file-ownership`, `disk-space` and `memory`. */
export function checkMachine(machine: Machine, bytesNeeded: number): Finding[] {
  return [
    ...(machine.platform === 'Windows'
      ? [
          skip('root-user', 'Windows has no root user'),
          skip('file-ownership', 'Windows has no files that sudo left'),
        ]
      : [checkUser(machine.userId), checkOwnership(machine.unwritable)]),
    checkDisk(machine.disk, bytesNeeded),
    checkMemory(machine.memory),
  ];
}

function checkUser(userId: number | undefined): Finding {
  return userId === 0
    ? fail(
        'root-user',
        'Running as root: Unreal refuses uid 0, at times only after the whole compile',
        'Build as an ordinary user who owns the checkout and the engine, without sudo.',
      )
    : pass('root-user', 'Running as an ordinary user');
}

function checkOwnership(unwritable: string[]): Finding {
  if (unwritable.length === 0)
    return pass('file-ownership', 'Nothing unwritable found where the build writes');
  const paths = shellWords(unwritable);
  return fail(
    'file-ownership',
    `You cannot write to ${briefList(unwritable)}; an earlier build under sudo leaves such files`,
    `Run: sudo chown -R "$USER": ${paths} && chmod -R u+w ${paths}`,
    unwritable[0],
  );
}

/** `disk-space`: bytes and inodes. */
export function checkDisk({ path, freeBytes, freeInodes }: DiskSpace, bytesNeeded: number): Finding {
  if (freeBytes < bytesNeeded) {
    const message = `${size(freeBytes)} free for ${path}, where ${size(bytesNeeded)} may be needed`;
    return warn('disk-space', message, 'Free some space: old packages are the largest files.', path);
  }
  if (freeInodes < INODES_NEEDED) {
    const message = `Only ${freeInodes} more files fit on the file system of ${path}`;
    return warn('disk-space', message, 'Delete old staging folders to free inodes.', path);
  }
  return pass('disk-space', `${size(freeBytes)} free`, path);
}

function checkMemory({ total }: Memory): Finding {
  return total < MEMORY_NEEDED
    ? warn('memory', `${size(total)} of memory and swap, and a cook can take 16 GiB`, 'Add memory or swap.')
    : pass('memory', `${size(total)} of memory and swap`);
}
