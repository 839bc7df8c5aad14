import { type ListedEntry } from '../../reports/files.js';
import { kindOf, KINDS } from './kinds.js';

const MAX_DEPTH = 48;
/** More tiles than this cannot be told apart, so the smallest are put in groups. */
const MAX_CHILDREN = 100;
const MAX_GROUPS = 20;

/** A file, a folder, or a group of a folder's smaller items. */
export interface Item {
  name: string;
  size: number;
  files: number;
  /** Bytes by kind. */
  kinds: number[];
  container?: string;
  /** The biggest first. Absent on a file. */
  children?: Item[];
  isGroup?: true;
}

interface Folder {
  folders: Map<string, Folder>;
  files: Item[];
}

/** Arranges a listing as folders. Files in containers stand where the game sees them. */
export function buildTree(entries: readonly ListedEntry[]): Item {
  const root: Folder = { folders: new Map(), files: [] };
  for (const { path, size, container } of withoutOpenedContainers(entries)) {
    const segments = path.split('/').filter((segment) => segment !== '');
    const name = segments.splice(Math.min(segments.length - 1, MAX_DEPTH)).join('/');
    const kind = kindOf(path);
    const kinds = KINDS.map((_, index) => (index === kind ? size : 0));
    segments.reduce(subfolder, root).files.push({ name, size, files: 1, kinds, container });
  }
  return summarise('', root);
}

/** A container whose files are listed would count twice. A `.utoc` keeps its bytes in its `.ucas`. */
function withoutOpenedContainers(entries: readonly ListedEntry[]): ListedEntry[] {
  const identity = (path: string): string => path.replace(/\.ucas$/i, '.utoc').toLowerCase();
  const containers = new Set(entries.map(({ container }) => container));
  const opened = new Set([...containers].flatMap((path) => (path === undefined ? [] : identity(path))));
  return entries.filter(({ path, container }) => container !== undefined || !opened.has(identity(path)));
}

function subfolder({ folders }: Folder, name: string): Folder {
  const folder = folders.get(name) ?? { folders: new Map(), files: [] };
  folders.set(name, folder);
  return folder;
}

function summarise(name: string, { folders, files }: Folder): Item {
  const children = [...files, ...Array.from(folders, ([key, folder]) => summarise(key, folder))];
  const [only] = children;
  // A folder that holds nothing but one folder is not worth a click.
  if (children.length === 1 && only?.children !== undefined) {
    return { ...only, name: name === '' ? only.name : `${name}/${only.name}` };
  }
  children.sort((a, b) => b.size - a.size || (a.name < b.name ? -1 : 1));
  return combine(name, children, 0);
}

/** `before` is how many bigger items the folder has outside this group. */
function combine(name: string, items: Item[], before: number): Item {
  const total = (value: (item: Item) => number): number => items.reduce((sum, item) => sum + value(item), 0);
  const kept = items.length <= MAX_CHILDREN ? items.length : before === 0 ? MAX_CHILDREN - MAX_GROUPS : 0;
  const children = items.slice(0, kept);
  const groupSize = Math.max(MAX_CHILDREN, Math.ceil((items.length - kept) / MAX_GROUPS));
  for (let at = kept; at < items.length; at += groupSize) {
    const members = items.slice(at, at + groupSize);
    const label = `Items ${before + at + 1} to ${before + at + members.length} by size`;
    children.push({ ...combine(label, members, before + at), isGroup: true });
  }
  return {
    name,
    size: total(({ size }) => size),
    files: total(({ files }) => files),
    kinds: KINDS.map((_, kind) => total(({ kinds }) => kinds[kind] ?? 0)),
    children,
  };
}
