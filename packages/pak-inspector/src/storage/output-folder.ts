import { randomUUID } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { briefList, counted, isWithin, makeFolders, realPath, type Progress } from '@carla/kit';
import { isSystemError, option, PackagingError } from '@carla/report';
import { assertNamesFit } from './names-fit.js';
import type { StoredFile } from './store.js';

/** A folder to extract into. Paths must have passed `safePath`; links in the folder are never followed. */
export class OutputFolder {
  /** @param force whether files that exist may be replaced */
  constructor(
    private readonly root: string,
    private readonly force: boolean,
  ) {}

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
    const folders = new Set<string>();
    const existing: string[] = [];
    for (const path of paths) {
      for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
        const folder = path.slice(0, end);
        if (folders.has(folder)) continue;
        folders.add(folder);
        if (lstatSync(join(this.root, folder), { throwIfNoEntry: false })?.isDirectory() === false) {
          throw this.inTheWay(folder, 'is a file or a link, where a folder must go');
        }
      }
      if (path.endsWith('/')) continue;
      const stats = lstatSync(join(this.root, path), { throwIfNoEntry: false });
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

  /** Writes under a temporary name and renames, so that a failed read leaves nothing. */
  async write(
    path: string,
    content: AsyncIterable<Buffer>,
    { mode = 0, modifiedMs = NaN }: Partial<Pick<StoredFile, 'mode' | 'modifiedMs'>>,
  ): Promise<void> {
    const target = this.locate(path);
    const temporary = join(dirname(target), `.${randomUUID()}.part`);
    let descriptor: number | undefined;
    const open = (): number => {
      makeFolders(dirname(target));
      return openSync(temporary, 'wx', (mode & 0o100) === 0 ? 0o666 : 0o777);
    };
    try {
      try {
        for await (const piece of content)
          writing(target, () => writeFileSync((descriptor ??= open()), piece));
        descriptor ??= writing(target, open);
      } finally {
        if (descriptor !== undefined) writing(target, closeSync.bind(null, descriptor));
      }
      // The file keeps its original time, because an import compares times and would not replace a file that looks new.
      const time = new Date(modifiedMs);
      if (!Number.isNaN(time.getTime())) writing(target, () => utimesSync(temporary, new Date(), time));
      // The file may have appeared since the check.
      if (!this.force && lstatSync(target, { throwIfNoEntry: false }) !== undefined)
        throw this.existAlready([path]);
      writing(target, () => renameSync(temporary, target));
    } catch (error) {
      if (descriptor !== undefined) rmSync(temporary, { force: true });
      throw error;
    }
  }

  makeFolder(path: string): void {
    writing(this.locate(path), () => makeFolders(this.locate(path)));
  }

  /** A file that has been written. */
  read(path: string): AsyncIterable<Buffer> {
    return createReadStream(this.locate(path));
  }

  locate(path: string): string {
    return join(this.root, path);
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
