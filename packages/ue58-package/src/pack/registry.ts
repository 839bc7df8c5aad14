const HASH_VERSION = 0xc1640000n;
const SEARCHED_BYTES = 128;
const COUNTS_SIZE = 16;
const HASH_SIZE = 8;
const WIDE = 0x8000;

/**
 * The name table of a cooked `AssetRegistry.bin`, which holds the path of each package that was cooked.
 *
 * @returns undefined when it has none that can be read
 */
export function registryNames(bytes: Buffer): string[] | undefined {
  // What comes before the table differs between engine versions.
  for (let at = 0; at < SEARCHED_BYTES && at + COUNTS_SIZE <= bytes.length; at += 4) {
    if (bytes.readBigUInt64LE(at + 8) === HASH_VERSION) return readTable(bytes, at);
  }
  return undefined;
}

function readTable(bytes: Buffer, at: number): string[] | undefined {
  const count = bytes.readUInt32LE(at);
  const headers = at + COUNTS_SIZE + count * HASH_SIZE;
  let start = headers + count * 2;
  const end = start + bytes.readUInt32LE(at + 4);
  if (end > bytes.length) return undefined;
  const names = Array.from({ length: count }, (_, index) => {
    const header = bytes.readUInt16BE(headers + index * 2);
    const size = header & WIDE ? (header - WIDE) * 2 : header;
    return bytes.toString(header & WIDE ? 'utf16le' : 'latin1', start, (start += size));
  });
  return start === end ? names : undefined;
}
