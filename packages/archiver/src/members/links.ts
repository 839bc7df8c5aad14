import { readlinkSync, realpathSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { isSystemError } from '@carla/report';
import type { Layout } from '../layout.js';

/**
 * - `keep`: it leads to the same place once unpacked
 * - `follow`: it leads to a part of the package, but by a way that would not work once unpacked
 * - `leaves`: it leads to something that is no part of the package
 * - `loops`: it leads out, to a folder that holds the link itself
 * - `dangles`: it leads out, to nothing, as when a disk is not mounted
 */
export type LinkTreatment = 'keep' | 'follow' | 'leaves' | 'loops' | 'dangles';

/** @param path of a symbolic link, from the layout's root */
export function treatLink(path: string, { root, excludes }: Layout): LinkTreatment {
  const written = linkTargetOf(join(root, path));
  const unpacked = posix.join(posix.dirname(path), written);
  const isInPackage = (inner: string): boolean =>
    !foldersDownTo(inner).some((part) => part === '..' || excludes(part));
  const isArchived = !isAbsolute(written) && isInPackage(unpacked);
  const target = realPath(join(root, path));
  if (target === undefined) return isArchived ? 'keep' : 'dangles';
  if (isArchived && realPath(join(root, unpacked)) === target) return 'keep';

  const holdsLink = ['', ...foldersDownTo(posix.dirname(path))].some((folder) =>
    join(realpathSync(join(root, folder)), sep).startsWith(join(target, sep)),
  );
  if (holdsLink) return 'loops';
  return isInPackage(relative(realpathSync(root), target).replaceAll(sep, '/')) ? 'follow' : 'leaves';
}

/** What a link leads to, with the slashes that an archive uses. */
export function linkTargetOf(link: string): string {
  return readlinkSync(link).replaceAll(sep, '/');
}

/** `a`, `a/b` and `a/b/c` for the last. */
function foldersDownTo(path: string): string[] {
  return path === '.' ? [] : path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (isSystemError(error, 'ENOENT', 'ENOTDIR', 'ELOOP')) return undefined;
    throw error;
  }
}
