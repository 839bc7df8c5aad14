import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isSystemError } from '@carla/report';
import { isFolder } from '../files.js';

/** A folder on disk, and the way that led to it. */
export interface Place {
  name: string;
  /** Without symbolic links. */
  path: string;
  parent?: Place;
}

/** Undefined when there is no such folder. */
export function placeAt(path: string): Place | undefined {
  return isFolder(path) ? { name: basename(path), path: realpathSync(path) } : undefined;
}

/** What the engine would see in a folder: it follows links, and finds nothing where it may not read. */
export function listEntries(place: Place): { files: string[]; folders: Place[] } {
  const files: string[] = [];
  const folders: Place[] = [];
  for (const entry of unlessRefused(() => readdirSync(place.path, { withFileTypes: true })) ?? []) {
    const { name } = entry;
    const path = `${place.path}/${name}`;
    const kind = entry.isSymbolicLink() ? unlessRefused(() => statSync(path)) : entry;
    if (kind?.isFile()) {
      files.push(name);
    } else if (kind?.isDirectory() && !name.startsWith('.')) {
      const real = kind === entry ? path : realpathSync(path);
      if (kind === entry || !leadsBack(real, place)) folders.push({ name, path: real, parent: place });
    }
  }
  return { files, folders };
}

function leadsBack(target: string, from: Place | undefined): boolean {
  if (from === undefined) return false;
  return `${from.path}/`.startsWith(target.replace(/\/?$/, '/')) || leadsBack(target, from.parent);
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isSystemError(error, 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP')) return undefined;
    throw error;
  }
}
