import {
  closeSync,
  createReadStream,
  futimesSync,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { briefList, counted, isWithin, makeFolders, realPath, type Progress } from '@carla/kit';
import { isSystemError, option, PackagingError } from '@carla/report';
import { assertNamesFit } from './names-fit.js';
import type { StoredFile } from './store.js';
import { partIn, SMALL_FILE, type Stamp } from './write-batch.js';
import { WriteThreads } from './write-threads.js';

/** A folder to extract into. Paths must have passed `safePath`; links in the folder are never followed. */
export class OutputFolder {
  private readonly threads: WriteThreads;
  private hasRoot = false;

  /**
   * @param force whether files that exist may be replaced
   * @param files those that will be written
   */
  constructor(
    private readonly root: string,
    private readonly force: boolean,
    files: readonly { size: number }[],
  ) {
    const count = files.filter(({ size }) => size <= SMALL_FILE).length;
    this.threads = new WriteThreads(count, {
      place: this.place.bind(this),
      write: this.writeHere.bind(this),
    });
  }

  /**
   * Throws if any of these cannot be written, would replace a file without `force`, or would replace what is being read.
   *
   * @param paths of files, and of folders with a trailing slash
   * @param source the package that is being read
   */
  async check(paths: readonly string[], source: string, progress: Progress): Promise<void> {
    if (statSync(this.root, { throwIfNoEntry: false })?.isDirectory() === false)
      throw this.inTheWay('', 'is not a folder');
    assertNamesFit(
      this.root,
      paths,
      'Nothing was written. Leave those files out with a glob, or extract on a Linux file system.',
    );
    const folders = new Map<string, Stats | undefined>();
    const existing: string[] = [];
    // Nothing lies in a folder that does not exist, which saves a look for every file.
    const look = (path: string): Stats | undefined => {
      const parent = path.slice(0, Math.max(0, path.lastIndexOf('/')));
      if (parent !== '' && !folders.has(parent)) {
        const stats = folders.set(parent, look(parent)).get(parent);
        if (stats?.isDirectory() === false)
          throw this.inTheWay(parent, 'is a file or a link, where a folder must go');
      }
      const mayExist = !path.endsWith('/') && (parent === '' || folders.get(parent) !== undefined);
      return mayExist ? lstatSync(this.locate(path), { throwIfNoEntry: false }) : undefined;
    };
    for (const path of paths) {
      const stats = look(path);
      if (stats?.isDirectory() === true) throw this.inTheWay(path, 'is a folder, where a file must go');
      if (stats !== undefined) existing.push(path);
      await progress.advance();
    }
    const both = paths.find((path) => folders.has(path));
    if (both !== undefined) {
      throw new PackagingError(
        'damaged',
        `The package has both a file and a folder named ${JSON.stringify(both)}.`,
        {
          fix: 'Extract one of them at a time, with a glob.',
        },
      );
    }
    if (existing.length === 0) return;
    const [realRoot, realSource] = [realPath(this.root), realPath(source)];
    const beingRead = existing.find((path) => isWithin(join(realRoot, path), realSource));
    if (beingRead !== undefined) {
      const message = `Extracting would overwrite ${JSON.stringify(this.locate(beingRead))}, which belongs to the package that is being read.`;
      throw new PackagingError('exists', message, { fix: `Give ${option('out')} another folder.` });
    }
    if (!this.force) throw this.existAlready(existing);
  }

  /**
   * Writes one content under each of these paths. A failed read leaves nothing. The files may appear only with
   * {@link flush}, and an error of the target can be that of an earlier file.
   */
  async write(
    twins: readonly [{ path: string; size: number }, ...{ path: string }[]],
    content: AsyncIterable<Buffer>,
    { mode = 0, modifiedMs = NaN }: Partial<Pick<StoredFile, 'mode' | 'modifiedMs'>>,
  ): Promise<void> {
    // The file keeps its original time, because an import compares times and would not replace a file that looks new.
    const stamp = {
      permissions: (mode & 0o100) === 0 ? 0o666 : 0o777,
      modifiedMs: new Date(modifiedMs).getTime(),
    };
    const [first] = twins;
    const isHeld = first.size <= SMALL_FILE && this.threads.isInUse;
    const pieces: Buffer[] = [];
    if (isHeld) for await (const piece of content) pieces.push(piece);
    for (const twin of twins) {
      const target = this.locate(twin.path);
      if (isHeld) await writing(target, () => this.hold(target, pieces, stamp));
      else
        await this.writeHere(
          target,
          twin === first ? content : createReadStream(this.locate(first.path)),
          stamp,
        );
    }
  }

  /** Waits until all that was written is on disk. */
  flush(): Promise<void> {
    return this.threads.flush();
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  makeFolder(path: string): void {
    writing(this.locate(path), () => makeFolders(this.locate(path)));
  }

  locate(path: string): string {
    return join(this.root, path);
  }

  private hold(target: string, pieces: Buffer[], stamp: Stamp): Promise<void> | undefined {
    // A batch writes a missing folder in its parent first. The root's parent is not ours, so the root must exist.
    if (!this.hasRoot) makeFolders(this.locate('.'));
    this.hasRoot = true;
    return this.threads.add(target, pieces, stamp);
  }

  /** Writes under a temporary name and renames, so that a failed read leaves nothing. */
  private async writeHere(
    target: string,
    content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    { permissions, modifiedMs }: Stamp,
  ): Promise<void> {
    const part = partIn(dirname(target));
    let descriptor: number | undefined;
    const open = (): number => {
      if (descriptor === undefined) makeFolders(dirname(target));
      return (descriptor ??= openSync(part, 'wx', permissions));
    };
    try {
      try {
        for await (const piece of content) writing(target, () => writeFileSync(open(), piece));
        const file = writing(target, open);
        if (!Number.isNaN(modifiedMs))
          writing(target, () => futimesSync(file, new Date(), new Date(modifiedMs)));
      } finally {
        if (descriptor !== undefined) writing(target, closeSync.bind(null, descriptor));
      }
      this.place(part, target);
    } catch (error) {
      if (descriptor !== undefined) rmSync(part, { force: true });
      throw error;
    }
  }

  private place(part: string, target: string): void {
    // The file may have appeared since the check.
    if (!this.force && lstatSync(target, { throwIfNoEntry: false }) !== undefined)
      throw this.existAlready([relative(this.root, target)]);
    writing(target, () => {
      if (dirname(part) !== dirname(target)) makeFolders(dirname(target));
      renameSync(part, target);
    });
  }

  private existAlready(paths: readonly string[]): PackagingError {
    const names = briefList(
      paths.map((path) => JSON.stringify(path)),
      3,
    );
    const message = `${counted(paths.length, 'file exists', 'files exist')} already in ${this.root}: ${names}.`;
    return new PackagingError('exists', message, {
      fix: `Give ${option('out')} another folder. If you no longer need what they hold, replace them with ${option('force')}.`,
    });
  }

  private inTheWay(path: string, problem: string): PackagingError {
    return new PackagingError('exists', `${JSON.stringify(join(this.root, path))} ${problem}.`, {
      fix: `Remove it, or give ${option('out')} another folder.`,
    });
  }
}

/** Runs a write, and words any error as a fault of the target and not of the package. */
function writing<T>(target: string, call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (!isSystemError(cause)) throw cause;
    const remedy = isSystemError(cause, 'ENOSPC', 'EDQUOT') ? 'Free some space' : 'Make that place writable';
    throw new PackagingError(
      'io',
      `${JSON.stringify(target)} cannot be written: ${cause.message.split(',')[0] ?? ''}.`,
      {
        fix: `${remedy}, or give ${option('out')} another folder.`,
        cause,
      },
    );
  }
}
