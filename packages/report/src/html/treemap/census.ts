import { isContainerFile, Largest } from '@carla/kit';
import type { ListedEntry } from '../../reports/files.js';
import { kindOf, KINDS } from './kinds.js';

/** The most files and folders that get a tile of their own. */
export const MOST_TILES = 20_000;
const MAX_DEPTH = 48;

export interface Totals {
  size: number;
  files: number;
  /** Bytes by kind. */
  kinds: number[];
}

/** Its totals count all that lies below it. */
export interface Folder extends Totals {
  folders: Map<string, Folder>;
  /** Its files that are among the listing's largest. */
  largest: { name: string; path: string; size: number; container: string | undefined }[];
}

/** A listing boiled down to its folders and its largest files. */
export interface Census {
  root: Folder;
  /** The sizes of those folders and files, the biggest first. */
  sizes: Float64Array;
}

/** Takes one pass. Files in containers stand where the game sees them. */
export function takeCensus(entries: Iterable<ListedEntry>): Census {
  const root = emptyFolder();
  const all: Folder[] = [];
  const subfolder = ({ folders }: Folder, name: string): Folder => {
    let folder = folders.get(name);
    if (folder === undefined) {
      folders.set(name, (folder = emptyFolder()));
      all.push(folder);
    }
    return folder;
  };

  const largest = new Largest<ListedEntry>(MOST_TILES);
  for (const entry of withoutOpenedContainers(entries)) {
    const kind = kindOf(entry.path);
    const count = (folder: Folder): Folder => {
      folder.size += entry.size;
      folder.files++;
      folder.kinds[kind] = (folder.kinds[kind] ?? 0) + entry.size;
      return folder;
    };
    split(entry.path).folders.reduce((parent, name) => count(subfolder(parent, name)), count(root));
    largest.add(entry);
  }
  const files = largest.items();
  for (const { path, size, container } of files) {
    const { folders, name } = split(path);
    folders.reduce(subfolder, root).largest.push({ name, path, size, container });
  }
  const sizes = Float64Array.from([...all, ...files], ({ size }) => size);
  return { root, sizes: sizes.sort().reverse() };
}

function emptyFolder(): Folder {
  return { size: 0, files: 0, kinds: KINDS.map(() => 0), folders: new Map(), largest: [] };
}

function split(path: string): { folders: string[]; name: string } {
  const folders = path.split('/').filter((segment) => segment !== '');
  return { folders, name: folders.splice(Math.min(folders.length - 1, MAX_DEPTH)).join('/') };
}

/** A container whose files are listed would count twice. A `.utoc` keeps its bytes in its `.ucas`. */
function* withoutOpenedContainers(entries: Iterable<ListedEntry>): Generator<ListedEntry> {
  const identity = (path: string): string => path.replace(/\.ucas$/i, '.utoc').toLowerCase();
  const containers = new Set<string>();
  const held: ListedEntry[] = [];
  for (const entry of entries) {
    if (entry.container !== undefined) containers.add(entry.container);
    if (entry.container === undefined && isContainerFile(entry.path)) held.push(entry);
    else yield entry;
  }
  const opened = new Set(Array.from(containers, identity));
  yield* held.filter(({ path }) => !opened.has(identity(path)));
}
