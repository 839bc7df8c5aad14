import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lockFolder } from '@carla/host';
import { makeFolders } from '@carla/kit';
import { PackagingError, type Environment } from '@carla/report';

/** What a work folder keeps of a broken download: the bytes, and the record of what they are. */
export const DOWNLOAD = { bytes: 'download', record: 'download.json' };

/** The hidden sibling in which a release is put together. Being on the same disk, it is one rename from its place. */
export class WorkFolder {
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
    if (lstatSync(path, { throwIfNoEntry: false }) === undefined) mkdirSync(path, 0o700);
    const stats = lstatSync(path);
    // Root counts as the owner because some mounts show every file as root's.
    if (!stats.isDirectory() || ![0, process.geteuid?.()].includes(stats.uid)) {
      throw new PackagingError('exists', `${path} is in the way, and is not a folder of yours.`, {
        fix: 'Remove it, or install into another folder.',
      });
    }
    const unlock = await lockFolder(path, env);
    if (unlock === undefined) {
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
    for (const name of readdirSync(this.path))
      if (!Object.values(DOWNLOAD).includes(name)) rmSync(join(this.path, name), { recursive: true });
  }
}

function assertNew(destination: string): void {
  if (lstatSync(destination, { throwIfNoEntry: false }) === undefined) return;
  throw new PackagingError('exists', `${destination} exists already, and was left as it is.`, {
    fix: 'Name a folder that does not exist yet.',
  });
}
