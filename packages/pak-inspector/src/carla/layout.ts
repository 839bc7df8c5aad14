import { findLayout as findListedLayout, isAddOnState, type Layout, type ListFolder } from '@carla/rules';
import type { Store, StoredFile } from '../storage/store.js';

export type { Layout };

// How many folder levels are listed. The deepest case is `outer/top/Linux/CarlaUnreal/Binaries`.
const LISTED_LEVELS = 5;

/** Recognises a package from the first levels of its paths. */
export function findLayout(store: Store): Layout {
  return findListedLayout(listFirstLevels(store));
}

/** Lists the folders near a store's root. */
export function listFirstLevels({ files, folders, unfollowed }: Store): ListFolder {
  const names = new Map<string, Set<string>>();
  let previous: string | undefined;
  const add = (path: string): void => {
    if (previous !== undefined && path.startsWith(previous)) return;
    let folder = '';
    for (const name of path.split('/', LISTED_LEVELS)) {
      const listed = names.get(folder) ?? new Set();
      names.set(folder, name === '' ? listed : listed.add(name));
      folder += `${name}/`;
    }
    if (folder.length < path.length) previous = folder;
  };
  for (const { storedPath } of files) add(storedPath);
  for (const { storedPath } of unfollowed) add(storedPath);
  for (const folder of folders) add(`${folder}/`);
  return (folder) => {
    const listed = names.get(folder);
    return listed && [...listed];
  };
}

/** Makes the paths of a store's files relative to the package, in place, and gives those that belong to it. */
export function relativeToPackage<File extends { path: string }>(
  files: readonly File[],
  { top, level }: Layout,
): File[] {
  const server = top + level;
  const shadowed = new Set(
    level === ''
      ? []
      : files
          .filter(({ path }) => path.startsWith(server))
          .map(({ path }) => top + path.slice(server.length)),
  );
  const kept = files.filter(({ path }) => path.startsWith(top) && !shadowed.has(path));
  for (const file of kept)
    file.path = file.path.slice(file.path.startsWith(server) ? server.length : top.length);
  return kept;
}

/**
 * Whether a file counts as part of the package. Three kinds do not: files of a second server tree, an importer's own
 * records, and the `._` files that macOS adds to archives.
 */
export function isInUse(
  { path, storedPath }: Pick<StoredFile, 'path' | 'storedPath'>,
  { top, staleTree }: Layout,
): boolean {
  if (staleTree !== undefined && storedPath.startsWith(top + staleTree)) return false;
  return !isAddOnState(path) && !storedPath.startsWith('._', storedPath.lastIndexOf('/') + 1);
}
