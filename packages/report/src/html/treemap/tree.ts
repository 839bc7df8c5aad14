import { counted } from '@carla/kit';
import type { Census, Folder, Totals } from './census.js';
import { kindOf, KINDS } from './kinds.js';

/** More tiles than this cannot be told apart, so the smallest are put in groups. */
const MAX_CHILDREN = 100;
const MAX_GROUPS = 20;

/** A file, a folder, a group of a folder's smaller items, or its smallest files folded into one. */
export interface Item extends Totals {
  name: string;
  /** Of a file. */
  path?: string;
  container?: string;
  /** The biggest first. Absent on a file and on a fold. */
  children?: Item[];
  isGroup?: true;
}

/** Arranges a listing as folders. Only the `most` biggest files and folders keep their own tile. */
export function buildTree({ root, sizes }: Census, most: number): Item {
  return summarise('', root, sizes[most] ?? -1);
}

function summarise(name: string, folder: Folder, foldedUpTo: number): Item {
  const children: Item[] = [];
  for (const file of folder.largest) {
    const [kind, { size }] = [kindOf(file.path), file];
    const kinds = KINDS.map((_, index) => (index === kind ? size : 0));
    if (size > foldedUpTo) children.push({ ...file, files: 1, kinds });
  }
  for (const [key, inner] of folder.folders)
    if (inner.size > foldedUpTo) children.push(summarise(key, inner, foldedUpTo));

  const shown = totalsOf(children);
  const files = folder.files - shown.files;
  if (files > 0) {
    const kinds = folder.kinds.map((size, kind) => size - (shown.kinds[kind] ?? 0));
    const label = counted(files, children.length === 0 ? 'small file' : 'smaller file');
    children.push({ name: label, size: folder.size - shown.size, files, kinds, isGroup: true });
  }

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
  const kept = items.length <= MAX_CHILDREN ? items.length : before === 0 ? MAX_CHILDREN - MAX_GROUPS : 0;
  const children = items.slice(0, kept);
  const groupSize = Math.max(MAX_CHILDREN, Math.ceil((items.length - kept) / MAX_GROUPS));
  for (let at = kept; at < items.length; at += groupSize) {
    const members = items.slice(at, at + groupSize);
    const label = `Items ${before + at + 1} to ${before + at + members.length} by size`;
    children.push({ ...combine(label, members, before + at), isGroup: true });
  }
  return { name, ...totalsOf(items), children };
}

function totalsOf(items: readonly Item[]): Totals {
  const total = (value: (item: Item) => number): number => items.reduce((sum, item) => sum + value(item), 0);
  return {
    size: total(({ size }) => size),
    files: total(({ files }) => files),
    kinds: KINDS.map((_, kind) => total(({ kinds }) => kinds[kind] ?? 0)),
  };
}
