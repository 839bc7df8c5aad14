import { randomUUID } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isSystemError, PackagingError } from '@carla/report';
import { briefList, counted, makeFolders, option } from '@carla/report/internal';
import type { Progress } from '../io/progress.js';

/** A folder to extract into. Paths must have passed `safePath`; links in the folder are never followed. */
export class OutputFolder {
  constructor(private readonly root: string) {}

  /** Throws if any of these files cannot be written, or would replace one without `force`. */
  async check(paths: readonly string[], force: boolean, progress: Progress): Promise<void> {
    if (statSync(this.root, { throwIfNoEntry: false })?.isDirectory() === false)
      throw this.inTheWay('', 'is not a folder');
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
    if (existing.length > 0 && !force) {
      const names = briefList(
        existing.map((path) => JSON.stringify(path)),
        3,
      );
      throw new PackagingError(
        'exists',
        `${counted(existing.length, 'file exists', 'files exist')} already in ${this.root}: ${names}.`,
        {
          fix: `Replace them with ${option('force')}, or give ${option('out')} another folder.`,
        },
      );
    }
  }

  /** Writes under a temporary name and renames, so that a failed read leaves nothing. */
  async write(path: string, content: AsyncIterable<Buffer>, mode = 0): Promise<void> {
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
      writing(target, () => renameSync(temporary, target));
    } catch (error) {
      if (descriptor !== undefined) rmSync(temporary, { force: true });
      throw error;
    }
  }

  /** A file that has been written. */
  read(path: string): AsyncIterable<Buffer> {
    return createReadStream(this.locate(path));
  }

  locate(path: string): string {
    return join(this.root, path);
  }

  private inTheWay(path: string, problem: string): PackagingError {
    return new PackagingError('exists', `${JSON.stringify(join(this.root, path))} ${problem}.`, {
      fix: `Remove it, or give ${option('out')} another folder.`,
    });
  }
}

/** Blames the place that is written to, and not the package. */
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
