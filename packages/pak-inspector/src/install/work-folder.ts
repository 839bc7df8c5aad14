import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lockFolder } from '@carla/host';
import { makeFolders } from '@carla/kit';
import { PackagingError, type Environment } from '@carla/report';

/** What a work folder keeps of a broken download: the bytes, and the record of what they are. */
export const DOWNLOAD = { bytes: 'download', record: 'download.json' };

/** Its other contents: the unpacked files under numbers, and the release that they are arranged into. */
export const UNPACKED = { files: 'files', release: 'release' };

/** The hidden sibling in which a release is put together. Being on the same disk, it is one rename from its place. */
export class WorkFolder {
  /** Whether the archive has been read to its end, so that an error can be a judgement of it. */
  isReadWhole = false;

  private constructor(
    readonly path: string,
    private readonly destination: string,
    private readonly unlock: () => void,
  ) {}

  /** Makes it, or takes over the one that an earlier run left. */
  static async claim(destination: string, env: Environment): Promise<WorkFolder> {
    assertNew(destination);
    const path = join(dirname(destination), `.${basename(destination)}.carla-install`);
    makeFolders(dirname(path));
    if (!exists(path)) mkdirSync(path, { mode: 0o700, recursive: true });
    assertOurs(path);
    const unlock = await lockFolder(path, env);
    // An install that ended while this one waited for the lock has taken the folder away.
    if (unlock === undefined || !exists(path)) {
      unlock?.();
      throw new PackagingError('exists', `Another install into ${destination} is running.`, {
        fix: 'Wait for it, or install into another folder.',
      });
    }
    const work = new WorkFolder(path, destination, unlock);
    work.clearAllButDownload();
    return work;
  }

  /** Gives a finished folder the destination's name. */
  publish(folder: string): void {
    assertNew(this.destination);
    renameSync(folder, this.destination);
  }

  close({ keepsDownload }: { keepsDownload: boolean }): void {
    try {
      if (keepsDownload) this.clearAllButDownload();
      else rmSync(this.path, { recursive: true, force: true });
    } finally {
      this.unlock();
    }
  }

  private clearAllButDownload(): void {
    for (const name of Object.values(UNPACKED))
      rmSync(join(this.path, name), { recursive: true, force: true });
  }
}

/** A work folder gets deleted, so it must be the user's, and hold only what an install puts there. */
function assertOurs(path: string): void {
  const stats = lstatSync(path);
  const names = Object.values({ ...DOWNLOAD, ...UNPACKED });
  // Root counts as the owner because some mounts show every file as root's.
  const isOwned = stats.isDirectory() && [0, process.geteuid?.()].includes(stats.uid);
  if (isOwned && readdirSync(path).every((name) => names.includes(name))) return;
  throw new PackagingError('exists', `${path} is in the way, and is not what an install of yours left.`, {
    fix: 'Move it away, or install into another folder.',
  });
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function assertNew(destination: string): void {
  if (!exists(destination)) return;
  throw new PackagingError('exists', `${destination} exists already, and was left as it is.`, {
    fix: 'Name a folder that does not exist yet.',
  });
}
