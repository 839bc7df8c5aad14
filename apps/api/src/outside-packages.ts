import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unlessRefused } from '@carla/kit';
import { findLayout, isSourceTree } from '@carla/rules';

/**
 * The folders at and above `cwd`, the nearest first, parted by whether they lie in a package or in anything that
 * is being read. No code and no settings are taken from those that do: a download must not choose how it is judged.
 *
 * @param inspected absolute paths of what the job reads
 */
export function partFoldersAbove(
  cwd: string,
  inspected: readonly (string | undefined)[],
): { foreign: string[]; own: string[] } {
  const read = inspected.map(real);
  const folders = foldersAbove(cwd);
  const firstOwn = folders.findLastIndex((folder) => read.includes(folder) || isPackage(folder)) + 1;
  return { foreign: folders.slice(0, firstOwn), own: folders.slice(firstOwn) };
}

/** The real folders at and above `cwd`, the nearest first. */
export function foldersAbove(cwd: string): string[] {
  return upFrom(real(cwd) ?? cwd);
}

function real(path: string | undefined): string | undefined {
  return path && unlessRefused(() => realpathSync(path));
}

function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}

function isPackage(folder: string): boolean {
  const list = (path: string): string[] | undefined => unlessRefused(() => readdirSync(join(folder, path)));
  const { line, top, level } = findLayout(list);
  if (line === undefined || top !== '') return false;
  // No checkout has a launcher, so a release cannot pass for one by adding a `Source` folder.
  return !isSourceTree(list) || Object.values(line.launchers).some((name) => list(level)?.includes(name));
}
