import { u32 } from '@carla/kit';
import { ByteReader } from '../../io/byte-reader.js';
import { damaged } from '../../io/faults.js';
import { readNameBatch } from './package-names.js';
import type { Toc } from './toc.js';

/** The packages of a container and what each imports. Ids stay as bytes, 8 to an id. */
export interface ContainerHeader {
  /** 0 for UE4, whose header has no version. */
  version: number;
  packageIds: Buffer;
  /** Ids that the engine maps to other packages. */
  redirectedIds: Buffer;
  /** The bytes in which the import lists lie. */
  importIds: Buffer;
  importsOf(packageNumber: number): { start: number; end: number };
}

const MAGIC = 0x496f436e;

/** Reads the container header chunk. */
export function readContainerHeader(bytes: Buffer, toc: Toc): ContainerHeader {
  const reader = new ByteReader(bytes, 'its container header');
  const isVersioned = bytes.length >= 4 && bytes.readUInt32LE(0) === MAGIC;
  if (isVersioned) reader.skip(4);
  const version = isVersioned ? reader.u32() : 0;
  if (!reader.bytes(8).equals(toc.header.containerId)) throw damaged('its container header has another id');
  if (version <= 1) reader.skip(4);
  if (!isVersioned) skipLists(reader, 1, 1);
  const [packageIds, store] = [reader.list(8), reader.list(1)];
  const redirectedIds = isVersioned ? readRedirects(reader, version) : readUe4Redirects(reader);

  const count = packageIds.length / 8;
  const [recordSize, listOffset] = isVersioned ? (version >= 3 ? [16, 0] : [24, 8]) : ue4Record(store, count);
  const importsOf: ContainerHeader['importsOf'] = (packageNumber) => {
    const at = packageNumber * recordSize + listOffset;
    const length = u32(store, at);
    const start = length === 0 ? 0 : at + u32(store, at + 4);
    return { start, end: start + 8 * length };
  };
  let used = count * recordSize;
  for (let number = 0; number < count; number++) {
    const { start, end } = importsOf(number);
    used += end - start;
    if (Math.max(used, end) > store.length) throw reader.fault('lists more than it has room for');
  }
  return { version, packageIds, redirectedIds, importIds: store, importsOf };
}

function readRedirects(reader: ByteReader, version: number): Buffer {
  if (version >= 2) skipLists(reader, 8, 1);
  readNameBatch(reader);
  skipLists(reader, 16);
  return firstIds(reader.list(24), 24);
}

function readUe4Redirects(reader: ByteReader): Buffer {
  for (let cultures = reader.count(8); cultures > 0; cultures--) {
    reader.string();
    skipLists(reader, 16);
  }
  return firstIds(reader.list(16), 16);
}

/** UE4 has two record forms, and only the right one accounts for every byte. */
function ue4Record(store: Buffer, count: number): [size: number, listOffset: number] {
  let size = 32 * count;
  for (let at = 24; at < 32 * count && size <= store.length; at += 32) size += 8 * store.readUInt32LE(at);
  return size === store.length ? [32, 24] : [16, 8];
}

function skipLists(reader: ByteReader, ...itemSizes: number[]): void {
  for (const itemSize of itemSizes) reader.list(itemSize);
}

function firstIds(rows: Buffer, rowSize: number): Buffer {
  const ids = Buffer.alloc((rows.length / rowSize) * 8);
  for (let row = 0; row * rowSize < rows.length; row++)
    rows.copy(ids, row * 8, row * rowSize, row * rowSize + 8);
  return ids;
}
