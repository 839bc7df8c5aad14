import { readFileSync, statSync } from 'node:fs';
import { isFile, isLfsPointer, LFS_POINTER_LIMIT } from '@carla/kit';
import { mapFileOf, type Content } from './scan.js';

/** Those of these maps whose `.umap` is still the Git LFS pointer that a clone without LFS leaves. */
export function findLfsPointers(content: Content, maps: readonly string[]): string[] {
  return maps.filter((path) => isPointerFile(mapFileOf(content, path)));
}

/** Whether a path leads to a Git LFS pointer. */
export function isPointerFile(path: string): boolean {
  return isFile(path) && statSync(path).size < LFS_POINTER_LIMIT && isLfsPointer(readFileSync(path));
}
