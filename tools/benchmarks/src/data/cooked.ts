import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS } from '@carla/fixtures';

const UNCOMPRESSED_CONTAINER =
  'ue5.8/IoStore/Tagged/Uncompressed/CUE4ParseFixtures-Minimal-Uncompressed-Windows.ucas';

/**
 * Deals out the bytes of the corpus's engine-cooked assets, round and round. They are some 3 MB, so nothing
 * comes again within the 32 kB that gzip remembers.
 */
export function cookedData(): (size: number) => Buffer {
  const loose = readdirSync(join(CORPUS, 'assets'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /^cooked.*\.u(?:asset|map|exp)$/.test(path))
    .sort()
    .map((path) => join('assets', path));
  const all = Buffer.concat(
    [UNCOMPRESSED_CONTAINER, ...loose].map((path) => readFileSync(join(CORPUS, path))),
  );
  let next = 0;
  return (size) => {
    const bytes = Buffer.allocUnsafe(size);
    for (let filled = 0; filled < size;) {
      const count = all.copy(bytes, filled, next);
      filled += count;
      next = (next + count) % all.length;
    }
    // A piece can begin in a run of zeros, and exports that start so count as damaged.
    bytes[0] ||= 1;
    return bytes;
  };
}
