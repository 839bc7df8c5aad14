import { ByteReader } from '../../io/byte-reader.js';
import { packageId } from '../city-hash.js';

const FIRST_WITH_IMPORTED_NAMES = 3;
const FIRST_WITH_CELLS = 5;

/** How many of a cooked package's first bytes {@link readImportNames} needs, judged from its first block. */
export function namesEnd(start: Buffer, headerVersion: number): number {
  if (headerVersion > 0) return new ByteReader(start, 'its package header', 4).u32();
  const names = new ByteReader(start, 'its package header', 24);
  return names.u32() + names.u32();
}

/** Whether packages beside a container header of this version name their imports. UE 5.0 to 5.2 do not. */
export function namesImports(headerVersion: number): boolean {
  return headerVersion === 0 || headerVersion >= FIRST_WITH_IMPORTED_NAMES;
}

/**
 * Reads the names of a cooked package's imports, by id.
 *
 * @param importIds its import list in the container header
 */
export function readImportNames(
  bytes: Buffer,
  headerVersion: number,
  importIds: Buffer,
): Map<bigint, string> {
  const reader = new ByteReader(bytes, 'its package header', headerVersion === 0 ? 24 : 48);
  if (headerVersion === 0) return new Map(readUe4Names(reader).map((name) => [packageId(name), name]));

  reader.position = reader.u32();
  const names = readNameBatch(reader).map((name) => {
    const number = reader.u32();
    return number === 0 ? name : `${name}_${number - 1}`;
  });
  if (names.length * 8 !== importIds.length) throw reader.fault('does not agree with the container header');
  return new Map(names.map((name, index) => [importIds.readBigUInt64LE(index * 8), name]));
}

/** Reads a cooked package's own name table. */
export function readNameMap(bytes: Buffer, headerVersion: number): string[] {
  if (headerVersion === 0) return readUe4Names(new ByteReader(bytes, 'its package header', 24));
  const reader = new ByteReader(bytes, 'its package header');
  const hasVersions = reader.u32() !== 0;
  reader.position = headerVersion >= FIRST_WITH_IMPORTED_NAMES ? 52 : 44;
  if (hasVersions) {
    reader.skip(16);
    reader.list(20);
  }
  if (headerVersion >= FIRST_WITH_CELLS) reader.skip(8);
  return readNameBatch(reader);
}

export function readNameBatch(reader: ByteReader): string[] {
  const count = reader.count(10);
  if (count === 0) return [];
  reader.skip(12 + 8 * count);
  const headers = reader.bytes(2 * count);
  return Array.from({ length: count }, (_, index) => readName(reader, headers.readUInt16BE(2 * index)));
}

function readUe4Names(reader: ByteReader): string[] {
  const [start, size] = [reader.u32(), reader.u32()];
  reader.position = start;
  const names: string[] = [];
  while (reader.position + 2 < start + size) {
    const header = reader.bytes(2).readUInt16BE();
    if (header >= 0x8000) reader.skip(reader.position % 2);
    names.push(readName(reader, header));
  }
  return names.filter((name) => name.startsWith('/'));
}

function readName(reader: ByteReader, header: number): string {
  return header >= 0x8000 ? reader.text(2 * (header - 0x8000), 'utf16le') : reader.text(header, 'latin1');
}
