import type { ByteReader } from '../../io/byte-reader.js';
import { IV_SIZE, pad16 } from '../aes.js';
import type { Method } from '../codecs.js';
import type { Footer } from './footer.js';
import { PakVersion } from './version.js';

/** One file's place in a pak. */
export interface PakRecord {
  /** The offset of the header that precedes the payload. */
  offset: number;
  storedSize: number;
  size: number;
  method: Method;
  flags: number;
  /** Unpadded lengths of the compressed blocks. */
  blocks: readonly number[];
  /** Decoded bytes per block. */
  blockSize: number;
  /** The SHA-1 of the stored bytes. Bit-packed index entries have none. */
  sha1: string | undefined;
  iv: Buffer | undefined;
}

export const RecordFlag = { Encrypted: 1, Deleted: 2, All: 3 } as const;

const NO_BLOCKS: readonly number[] = [];
const OLD_METHODS = new Map([
  [1, 'Zlib'],
  [2, 'Gzip'],
  [4, 'Custom'],
]);

/** Reads the full form, which precedes each payload and makes up the index before version 10. */
export function readRecord(reader: ByteReader, footer: Footer): PakRecord {
  const offset = reader.u64();
  const storedSize = reader.u64();
  const size = reader.u64();
  const method = methodName(footer.hasShortMethods ? reader.u8() : reader.u32(), footer);
  if (footer.layout < PakVersion.NoTimestamps) reader.skip(8);
  const sha1 = reader.text(20, 'hex');
  if (footer.layout < PakVersion.Compression) {
    const blocks = method === undefined ? NO_BLOCKS : [storedSize];
    return { offset, storedSize, size, method, flags: 0, blocks, blockSize: size, sha1, iv: undefined };
  }
  const blocks = method === undefined ? NO_BLOCKS : reader.items(16, () => blockLength(reader));
  const flags = reader.u8();
  const blockSize = reader.u32();
  return { offset, storedSize, size, method, flags, blocks, blockSize, sha1, iv: undefined };
}

/** Reads the bit-packed form of version 10 and later. */
export function readEncodedRecord(reader: ByteReader, footer: Footer): PakRecord {
  const bits = reader.u32();
  const number = (narrowBit: number): number => ((bits >>> narrowBit) & 1 ? reader.u32() : reader.u64());
  const blockSize = (bits & 0x3f) === 0x3f ? reader.u32() : (bits & 0x3f) << 11;
  const blockCount = (bits >>> 6) & 0xffff;
  const flags = (bits >>> 22) & RecordFlag.Encrypted;
  const method = methodName((bits >>> 23) & 0x3f, footer);
  const offset = number(31);
  const size = number(30);
  const iv = flags !== 0 && footer.ivs !== undefined ? reader.bytes(IV_SIZE) : undefined;
  const storedSize = method === undefined ? size : number(29);
  let blocks = NO_BLOCKS;
  if (method !== undefined) {
    blocks = blockCount === 1 && flags === 0 ? [storedSize] : reader.items(4, () => reader.u32(), blockCount);
  }
  return { offset, storedSize, size, method, flags, blocks, blockSize, sha1: undefined, iv };
}

export function headerSize(record: PakRecord, footer: Footer): number {
  if (footer.layout < PakVersion.Compression) return footer.layout < PakVersion.NoTimestamps ? 56 : 48;
  const blockTable = record.method === undefined ? 0 : 4 + 16 * record.blocks.length;
  return (footer.hasShortMethods ? 50 : 53) + blockTable;
}

export function isEncrypted(record: PakRecord): boolean {
  return (record.flags & RecordFlag.Encrypted) !== 0;
}

/** The room that `length` bytes of this record take on disk. */
export function onDisk(record: PakRecord, length: number): number {
  return isEncrypted(record) ? pad16(length) : length;
}

function blockLength(reader: ByteReader): number {
  const start = reader.u64();
  return reader.u64() - start;
}

function methodName(number: number, footer: Footer): Method {
  if (number === 0) return undefined;
  // Before compression methods had names, flags chose the method. Their high bits only chose between speed and size.
  const name =
    footer.layout < PakVersion.MethodNames ? OLD_METHODS.get(number & 0x0f) : footer.methods[number - 1];
  return name === undefined || name === '' ? `number ${number}` : name;
}
