import type { PackagingError } from '@carla/report';
import type { Digester } from '../../io/digest.js';
import { NOT_REREAD } from '../../io/not-reread.js';
import type { FileView } from '../../view/file-view.js';
import { isPacked, type PackageFile, type PackedFile } from '../../view/package-file.js';

/** The digester's result for each file, or the error that kept the file from being read. */
export type Digested<T> = Map<PackageFile, T | PackagingError>;

/**
 * Digests loose and packed files.
 *
 * @param mayReread whether an archive may be inflated again for what its containers hold
 */
export async function digestFiles<T>(
  view: FileView,
  digester: Digester<T>,
  files: readonly PackageFile[],
  mayReread: boolean,
): Promise<Digested<T>> {
  const wanted = files.filter(({ path, size }) => digester.wants(path, size));
  const far = new Set<PackageFile>(
    mayReread ? [] : wanted.filter((file) => isPacked(file) && isFar(view, file)),
  );
  const results = await view.digest(
    digester,
    far.size === 0 ? wanted : wanted.filter((file) => !far.has(file)),
  );
  for (const file of far) results.set(file, NOT_REREAD);
  return results;
}

function isFar({ store }: FileView, { mount, container, id }: PackedFile): boolean {
  const [number, offset] = container.locate(id);
  const dataFile = mount.dataFiles[number];
  return store.kind === 'archive' && dataFile !== undefined && store.open(dataFile).isFar(offset);
}
