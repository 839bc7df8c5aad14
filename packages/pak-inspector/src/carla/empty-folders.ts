import { relativeToPackage } from './layout.js';
import type { OpenedPackage } from './open.js';

/** A package's empty folders, such as `Import`, by the paths that its files are extracted under. */
export function emptyFolders({ view: { store }, layout }: OpenedPackage): string[] {
  const parentOf = (path: string): string =>
    path.slice(0, Math.max(0, path.lastIndexOf('/', path.length - 2)));
  const filled = new Set<string>();
  const markAbove = (path: string): void => {
    for (let folder = parentOf(path); folder !== '' && !filled.has(folder); folder = parentOf(folder))
      filled.add(folder);
  };
  for (const { storedPath } of store.files) markAbove(storedPath);
  for (const folder of store.folders) markAbove(folder);
  const empty = store.folders.filter((folder) => !filled.has(folder));
  return relativeToPackage(
    empty.map((folder) => ({ path: `${folder}/` })),
    layout,
  )
    .map(({ path }) => path.slice(0, -1))
    .filter((path) => path !== '');
}
