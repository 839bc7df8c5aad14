import { isLfsPointer, LFS_POINTER_LIMIT } from '@carla/kit';
import type { Digester } from '../../io/digest.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';
import { digestFiles } from './digest-files.js';

const SHORTEST_POINTER = 40;

/**
 * Whether a file is a Git LFS pointer. Assets are skipped, because the reader of their headers recognises pointers
 * itself.
 */
export const lfsPointers: Digester<boolean> = {
  wants: (path, size) => size >= SHORTEST_POINTER && size < LFS_POINTER_LIMIT && !ASSET_FILE.test(path),
  *digest() {
    return isLfsPointer(yield [0, 64]);
  },
};

/**
 * Whether a file in a container could be a Git LFS pointer. Only a small file that the build copies unchanged can be
 * one.
 */
export function mayBePointer({ path, size }: PackageFile): boolean {
  return size < LFS_POINTER_LIMIT && /\.(?:json|bin|xodr|ini)$/i.test(path) && lfsPointers.wants(path, size);
}

export async function findPointers(
  view: FileView,
  files: readonly PackageFile[],
  mayReread: boolean,
): Promise<PackageFile[]> {
  const results = await digestFiles(view, lfsPointers, files, mayReread);
  return [...results].flatMap(([file, isPointer]) => (isPointer === true ? file : []));
}
