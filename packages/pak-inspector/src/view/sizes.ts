import type { ListedEntry } from '@carla/report';
import { IoStore } from '../unreal/iostore/io-store.js';
import type { FileView } from './file-view.js';
import { whyUnlisted, type Mount } from './mount.js';
import { isPacked, type LooseFile, type PackageFile } from './package-file.js';
import { totalSize } from './read-order.js';

/**
 * Lists what counts towards a package's size, with nothing counted twice. A container counts as the decoded files in
 * it, unless it cannot be listed. Several links to one file count once.
 */
export function* countedEntries(view: FileView): Generator<ListedEntry> {
  const unlisted = view.mounts.filter((mount) => whyUnlisted(mount) !== undefined);
  const skipped = new Set<PackageFile>(view.containerFiles);
  for (const file of unlisted.flatMap(({ dataFiles }) => dataFiles)) skipped.delete(file);
  for (const link of extraLinks(view.loose)) skipped.add(link);
  for (const file of view.files) {
    const { path, size } = file;
    if (isPacked(file)) yield { path, size, container: file.mount.path };
    else if (!skipped.has(file)) yield { path, size };
  }
  for (const mount of view.mounts) {
    const size = unnamedBytes(mount);
    if (size > 0)
      yield { path: `${mount.path} (shaders and other unnamed data)`, size, container: mount.path };
  }
}

/** The sum of {@link countedEntries}. */
export function sizeOf({ view }: { view: FileView }): number {
  let total = 0;
  for (const { size } of countedEntries(view)) total += size;
  return total;
}

/** What the package takes once unpacked, with its containers as they are stored. */
export function sizeOnDisk({ view }: { view: FileView }): number {
  return totalSize(view.loose) - totalSize(extraLinks(view.loose));
}

/** The second and later paths that lead to the same file. */
function extraLinks(files: readonly LooseFile[]): LooseFile[] {
  const sorted = files.toSorted((a, b) => a.position - b.position || (a.path < b.path ? -1 : 1));
  return sorted.filter(
    ({ position, size }, at) => sorted[at - 1]?.position === position && sorted[at - 1]?.size === size,
  );
}

/** A container with no named file, such as `global`, holds only the engine's own tables. */
function unnamedBytes({ container }: Mount): number {
  if (!(container instanceof IoStore) || container.entries.length === 0) return 0;
  return [...container.unnamedChunks()].reduce((sum, chunk) => sum + container.toc.size(chunk), 0);
}
