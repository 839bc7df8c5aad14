const HASH_VERSION = 0xc1640000n;
// The registry's GUID, its version and one flag come before the names.
const PREAMBLE = Buffer.alloc(24, 0xa5);

/** An `AssetRegistry.bin` that ends after its name table. The names are ASCII. */
export function assetRegistry(names: readonly string[]): Buffer {
  const strings = Buffer.from(names.join(''), 'latin1');
  const counts = Buffer.alloc(16);
  counts.writeUInt32LE(names.length, 0);
  counts.writeUInt32LE(strings.length, 4);
  counts.writeBigUInt64LE(HASH_VERSION, 8);
  const lengths = Buffer.alloc(2 * names.length);
  names.forEach((name, index) => lengths.writeUInt16BE(name.length, 2 * index));
  return Buffer.concat([PREAMBLE, counts, Buffer.alloc(8 * names.length), lengths, strings]);
}

/** The names of a registry that {@link assetRegistry} wrote, where each is a package path. */
export function namesIn(registry: Buffer): string[] {
  const count = registry.readUInt32LE(PREAMBLE.length);
  const lengths = PREAMBLE.length + 16 + 8 * count;
  let start = lengths + 2 * count;
  return Array.from({ length: count }, (_, index) =>
    registry.toString('latin1', start, (start += registry.readUInt16BE(lengths + 2 * index))),
  );
}
