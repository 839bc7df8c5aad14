import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { isSystemError, warn, type Finding, type TaskOptions } from '@carla/report';
import { FileSource } from '../io/file-source.js';
import { withinLimit } from '../io/limits.js';
import { Progress } from '../io/progress.js';
import { Digests } from './digests.js';
import type { Store } from './store.js';

export interface FolderOptions {
  /** Names of the only files to list, which lie directly in the folder. */
  only?: (name: string) => boolean;
  /** Sees the top three levels before the rest is walked, and throws if it is not worth walking. */
  preview?: (store: Store) => void;
}

const PREVIEW_LEVELS = 3;

/** Lists a folder. A link to a folder is followed only if it leads somewhere new. */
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
    special: [],
    digests: new Digests(),
    repeated: [],
    findings: [],
    isBroken: false,
    open: (file) => new FileSource(join(root, file.storedPath), file.size),
    close: () => Promise.resolve(),
  };
  const progress = new Progress(task);
  const walked = [withSeparator(realpathSync(root))];
  const prefix = withSeparator(root);

  const leadsSomewhereNew = (link: string, folder: string): boolean => {
    const target = withSeparator(realpathSync(prefix + link));
    const places = [withSeparator(realpathSync(prefix + folder)), ...walked];
    if (places.some((place) => place.startsWith(target))) store.findings.push(loopingLink(link));
    else if (!walked.some((place) => target.startsWith(place))) return walked.push(target) > 0;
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
          store.findings.push(
            warn('archive', `${path} was passed over: its name is not UTF-8`, 'Rename it.', path),
          );
          continue;
        }
        const stats = entry.isDirectory() ? undefined : follow(prefix + path);
        if (stats === 'loop') store.findings.push(loopingLink(path));
        else if (stats?.isFile() === true) {
          const { size, mtimeMs: modifiedMs } = stats;
          const mode = process.platform === 'win32' ? undefined : stats.mode;
          store.files.push({ path, storedPath: path, size, mode, modifiedMs, position: store.files.length });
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
  return store;
}

export function loopingLink(path: string): Finding {
  return warn(
    'archive',
    `${path} is a symbolic link that loops, and was not followed`,
    'Remove the link.',
    path,
  );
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
