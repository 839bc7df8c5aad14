import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { leavesPackage, Progress, realPath } from '@carla/kit';
import { isSystemError, type TaskOptions } from '@carla/report';
import { FileSource } from '../io/file-source.js';
import { withinLimit } from '../io/limits.js';
import { Digests } from './digests.js';
import { filesBehindLinks, loopingLink, misnamed } from './links.js';
import type { Store, StoredFile } from './store.js';

export interface FolderOptions {
  /** Names of the only files to list, which lie directly in the folder. */
  only?: (name: string) => boolean;
  /** Whether a symbolic link may be followed. Default: when it leads to something in the folder. */
  mayFollow?: (link: string) => boolean;
  /** Sees the top three levels before the rest is walked, and throws if it is not worth walking. */
  preview?: (store: Store) => void;
}

const PREVIEW_LEVELS = 3;

/** Lists a folder, and nothing outside it unless `mayFollow` says so. A folder that links lead to is walked once, however many names it has. */
export async function openFolder(
  root: string,
  task: TaskOptions,
  options: FolderOptions = {},
): Promise<Store> {
  const store: Store = {
    kind: 'folder',
    files: [],
    folders: [],
    links: new Map(),
    unfollowed: [],
    notes: [],
    special: [],
    digests: new Digests(),
    repeated: [],
    findings: [],
    isBroken: false,
    open: (file) => new FileSource(join(root, file.storedPath), file.size),
    close: () => Promise.resolve(),
  };
  const progress = new Progress(task);
  const prefix = withSeparator(root);
  const realRoot = realPath(root);
  const { mayFollow = (link: string): boolean => !leavesPackage(link, root) } = options;
  /** The real paths of the trees that are walked, each with its path in the store. */
  const walked = [{ real: withSeparator(realRoot), path: '' }];
  const linked: StoredFile[] = [];
  const toOwnFolders: [string, string][] = [];

  const leadsSomewhereNew = (link: string, folder: string): boolean => {
    const target = withSeparator(realPath(prefix + link));
    const places = [realPath(prefix + folder), realRoot].map(withSeparator);
    const tree = walked.find(({ real }) => target.startsWith(real));
    if (places.some((place) => place.startsWith(target))) store.findings.push(loopingLink(link));
    else if (tree === undefined) return walked.push({ real: target, path: `${link}/` }) > 0;
    else {
      store.folders.push(link);
      toOwnFolders.push([
        link,
        (tree.path + target.slice(tree.real.length).replaceAll(sep, '/')).slice(0, -1),
      ]);
    }
    return false;
  };

  let level = [''];
  for (let depth = 1; level.length > 0; depth++) {
    const next: string[] = [];
    for (const folder of level) {
      for (const entry of readdirSync(prefix + folder, { withFileTypes: true })) {
        if (options.only !== undefined && (entry.isDirectory() || !options.only(entry.name))) continue;
        const path = folder + entry.name;
        if (
          entry.name.includes('\ufffd') &&
          lstatSync(prefix + path, { throwIfNoEntry: false }) === undefined
        ) {
          store.findings.push(misnamed(path));
          continue;
        }
        const stats = entry.isDirectory() ? undefined : follow(prefix + path);
        if (stats === 'loop') store.findings.push(loopingLink(path));
        else if (stats !== undefined && entry.isSymbolicLink() && !mayFollow(prefix + path)) {
          const link = stats.isDirectory() ? `${path}/` : path;
          store.unfollowed.push({ path: link, storedPath: link, isNeeded: false });
        } else if (stats?.isFile() === true) {
          const { size, mtimeMs: modifiedMs } = stats;
          const mode = process.platform === 'win32' ? undefined : stats.mode;
          const file = { path, storedPath: path, size, mode, modifiedMs, position: store.files.length };
          store.files.push(file);
          if (entry.isSymbolicLink() || stats.nlink > 1) linked.push(file);
        } else if (
          entry.isDirectory() ||
          (stats?.isDirectory() === true && leadsSomewhereNew(path, folder))
        ) {
          store.folders.push(path);
          next.push(`${path}/`);
        }
        withinLimit(store.files.length + store.folders.length, 'entries');
        await progress.advance();
      }
    }
    if (depth === PREVIEW_LEVELS) options.preview?.(store);
    level = next;
  }
  sharePositions(linked, store.files, prefix);
  for (const file of filesBehindLinks(store.files, toOwnFolders)) store.files.push(file);
  for (const link of filesBehindLinks(store.unfollowed, toOwnFolders)) store.unfollowed.push(link);
  return store;
}

/** Gives the names of one file the same position, as they have in an archive. */
function sharePositions(linked: readonly StoredFile[], files: readonly StoredFile[], prefix: string): void {
  const sizes = new Set(linked.map(({ size }) => size));
  const positions = new Map<string, number>();
  for (const file of files.filter(({ size }) => size > 0 && sizes.has(size))) {
    const { dev, ino } = statSync(prefix + file.path, { bigint: true });
    // Some network file systems number every file 0.
    const identity = ino === 0n ? file.path : `${dev}:${ino}`;
    file.position = positions.get(identity) ?? file.position;
    positions.set(identity, file.position);
  }
}

/** Undefined for a link to nothing. */
function follow(path: string): Stats | 'loop' | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isSystemError(error, 'ELOOP')) return 'loop';
    if (isSystemError(error, 'ENOTDIR')) return undefined;
    throw error;
  }
}

function withSeparator(path: string): string {
  return path.endsWith(sep) ? path : path + sep;
}
