import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from './scan.js';

const LFS_POINTER_LIMIT = 1024;

/** Those of these maps whose `.umap` is still the Git LFS pointer that a clone without LFS leaves. */
export function findLfsPointers(content: Content, maps: readonly string[]): string[] {
  return maps.filter((path) => {
    if (!content.maps.includes(path)) return false;
    const file = join(content.folder, `${path.slice('/Game/'.length)}.umap`);
    return (
      statSync(file).size < LFS_POINTER_LIMIT &&
      readFileSync(file, 'latin1').startsWith('version https://git-lfs')
    );
  });
}
