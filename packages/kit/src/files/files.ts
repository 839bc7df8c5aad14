import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isSystemError } from '../errors.js';

/** Whether the path leads to a regular file. */
export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Whether the path leads to a folder. */
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The names in a folder, sorted; none when it is not there. */
export function listFolder(path: string): string[] {
  return isFolder(path) ? readdirSync(path).sort() : [];
}

/** The paths below a folder that match a pattern, in which `*` stands for any part of one name. */
export function matchPaths(folder: string, pattern: string): string[] {
  const below = (parent: string, name: string): string[] => {
    if (!name.includes('*')) return existsSync(join(parent, name)) ? [join(parent, name)] : [];
    const wanted = new RegExp(`^${name.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);
    return listFolder(parent).flatMap((entry) => (wanted.test(entry) ? [join(parent, entry)] : []));
  };
  return pattern.split('/').reduce((found, name) => found.flatMap((parent) => below(parent, name)), [folder]);
}

/** Whether the current user may write to, or run, an existing path. */
export function mayAccess(path: string, access: 'write' | 'execute'): boolean {
  try {
    accessSync(path, access === 'write' ? constants.W_OK : constants.X_OK);
    return true;
  } catch (error) {
    if (isSystemError(error)) return false;
    throw error;
  }
}

/** The path itself or, when it is yet to be made, the closest folder above it. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Whether two paths lead to the same file or folder, through links and bind mounts. */
export function isSamePlace(first: string, second: string): boolean {
  if (!existsSync(first) || !existsSync(second)) return false;
  const [a, b] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}
