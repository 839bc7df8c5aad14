import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { unlessRefused } from '../errors.js';
import { isWithin } from './bounds.js';
import { isFolder } from './files.js';

/** A folder on disk, with the folders that a walk went through to reach it. */
export interface Place {
  name: string;
  /** The real path, with symbolic links resolved. */
  path: string;
  /** Whether the walk entered this folder through a symbolic link. */
  isLink?: boolean;
  parent?: Place;
}

/** The place to start a walk from, or undefined when there is no such folder. */
export function placeAt(path: string): Place | undefined {
  return isFolder(path) ? { name: basename(path), path: realpathSync(path) } : undefined;
}

/** The files and folders in a folder. Links are followed, except those that are broken or would make a walk loop. */
export function listEntries(place: Place): { files: string[]; folders: Place[] } {
  const files: string[] = [];
  const folders: Place[] = [];
  for (const entry of readdirSync(place.path, { withFileTypes: true })) {
    const { name } = entry;
    const path = `${place.path}/${name}`;
    const isLink = entry.isSymbolicLink();
    const kind = isLink ? unlessRefused(() => statSync(path)) : entry;
    if (kind?.isFile()) {
      files.push(name);
    } else if (kind?.isDirectory()) {
      const real = isLink ? realpathSync(path) : path;
      if (!isLink || !leadsBack(real, place)) folders.push({ name, path: real, isLink, parent: place });
    }
  }
  return { files, folders };
}

/** Every file and link below a folder, with its relative path. Links are not followed. */
export function* walkFiles(folder: string, inner = ''): Generator<[path: string, stats: Stats]> {
  for (const name of readdirSync(join(folder, inner))) {
    const path = posix.join(inner, name);
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) yield* walkFiles(folder, path);
    else if (stats) yield [path, stats];
  }
}

function leadsBack(target: string, from: Place | undefined): boolean {
  if (from === undefined) return false;
  return isWithin(from.path, target) || leadsBack(target, from.parent);
}
