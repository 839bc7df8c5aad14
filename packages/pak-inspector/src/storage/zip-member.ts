import { crc32 } from 'node:zlib';
import type { ByteSource } from '../io/byte-source.js';
import { damaged } from '../io/faults.js';
import type { ZipEntry } from './zip-directory.js';

export function wrongChecksum(): Error {
  return damaged('its CRC-32 checksum is wrong');
}

/**
 * A member of a zip that was listed from its directory alone. It is opened at the first read, and its CRC is checked
 * when the reads go through it from start to end.
 *
 * @param open gives the content
 * @param openForJumps gives it once a read skips ahead or goes back, if there is a better source for that
 */
export function unreadMember(
  { size, crc32: expected }: ZipEntry,
  open: () => Promise<ByteSource>,
  openForJumps?: () => Promise<ByteSource>,
): ByteSource {
  const opened: { inOrder?: Promise<ByteSource>; forJumps?: Promise<ByteSource> } = {};
  let [checked, checksum] = [0, 0];
  return {
    size,
    async read(target, offset) {
      if (openForJumps !== undefined && offset > 0 && offset !== checked) opened.forJumps ??= openForJumps();
      const count = await (await (opened.forJumps ?? (opened.inOrder ??= open()))).read(target, offset);
      if (offset <= checked && offset + count > checked) {
        checksum = crc32(target.subarray(checked - offset, count), checksum);
        checked = offset + count;
      }
      if (checked === size && checksum !== expected) throw wrongChecksum();
      return count;
    },
    isFar: () => false,
    async release() {
      for (const source of await Promise.allSettled(Object.values(opened)))
        if (source.status === 'fulfilled') await source.value.release();
    },
  };
}
