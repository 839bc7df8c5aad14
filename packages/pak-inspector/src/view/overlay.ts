import type { LooseFile, PackageFile } from './package-file.js';
import { containerOf, type Mount } from './mount.js';

/** The files that the engine would see. */
export interface Overlay {
  /**
   * Loose files and container entries. Each path appears once: a patch hides the container that it patches, and any
   * container hides a loose file.
   */
  files: PackageFile[];
  /** Paths that a deleted record hides. */
  deleted: string[];
}

const SHARED = -1;

/** Lays containers, given in falling priority, over the loose files. Paths compare in any letter case. */
export function overlay(mounts: readonly Mount[], loose: readonly LooseFile[]): Overlay {
  const lists = [...mounts.map((mount) => containerOf(mount)?.entries ?? []), loose];
  const mayCollide = collisionFilter(lists);
  // The array is made at its final size, because a growing one reserves up to 50% more memory.
  const files = new Array<PackageFile>(lists.reduce((sum, { length }) => sum + length, 0));
  let count = 0;
  const taken = new Set<string>();
  const hidden = new Set<string>();
  for (const mount of mounts) {
    const container = containerOf(mount);
    if (container === undefined) continue;
    const owners = { mount, container };
    for (const entry of container.entries) {
      const { path } = entry;
      if (hidden.size > 0 || mayCollide(path)) {
        const key = path.toLowerCase();
        if (taken.has(key) || hidden.has(key)) continue;
        taken.add(key);
      }
      files[count++] = Object.assign(entry, owners);
    }
    for (const path of container.deleted) hidden.add(path.toLowerCase());
  }
  for (const file of loose) {
    if (!mayCollide(file.path) || !taken.has(file.path.toLowerCase())) files[count++] = file;
  }
  files.length = count;

  if (hidden.size > 0) for (const { path } of files) hidden.delete(path.toLowerCase());
  const deleted = mounts.flatMap((mount) => containerOf(mount)?.deleted ?? []);
  return { files, deleted: deleted.filter((path) => hidden.delete(path.toLowerCase())) };
}

/**
 * A cheap test for paths that may be equal: their lengths and last letters must match. It rules out most pairs from a
 * `.pak` and a `.utoc`, and so avoids a lower-case copy of every path.
 */
function collisionFilter(lists: readonly (readonly { path: string }[])[]): (path: string) => boolean {
  const owners = new Int32Array(2 ** 17);
  const slot = (path: string): number =>
    ((path.length << 5) | (path.charCodeAt(path.length - 1) & 31)) % owners.length;
  lists.forEach((list, number) => {
    for (const { path } of list) {
      const at = slot(path);
      owners[at] = owners[at] === 0 || owners[at] === number + 1 ? number + 1 : SHARED;
    }
  });
  return (path) => owners[slot(path)] === SHARED;
}
