// The records of PKWARE's APPNOTE. Zip libraries compress by themselves, on one thread, so none can take our blocks.
import { MOST_GROWTH } from '../gzip/deflate-blocks.js';
import type { Member } from '../members/members.js';

/** A member as the zip holds it. */
export interface Entry {
  member: Member;
  /** Where its local header starts. */
  offset: number;
  checksum: number;
  size: number;
  compressedSize: number;
}

type Field = [bytes: 1 | 2 | 4 | 8, value: number];

const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const VERSION = { deflate: 20, zip64: 45 };
// Readers take modes only from a zip that says it was made on Unix.
const MADE_ON_UNIX = (3 << 8) | VERSION.zip64;
const UTF8_NAMES = 1 << 11;
const METHOD = { stored: 0, deflated: 8 };
const TYPE_BITS = { File: 0o100000, Directory: 0o040000, SymbolicLink: 0o120000 };
const DOS_FOLDER = 0x10;

/** Folders, links and empty files are stored. */
export function isDeflated({ size }: Member): boolean {
  return size > 0;
}

/** Its length does not depend on the checksum or the compressed size, so it can be filled in afterwards. */
export function localHeader(entry: Entry): Buffer {
  const wide = mayPass4GiB(entry) ? [entry.size, entry.compressedSize] : [];
  const { fields, tail } = describe(entry, wide);
  return Buffer.concat([pack([[4, 0x04034b50], ...fields]), tail]);
}

export function centralHeader(entry: Entry): Buffer {
  const { member, offset, size, compressedSize } = entry;
  const wide = [...(mayPass4GiB(entry) ? [size, compressedSize] : []), ...(offset >= MAX_32 ? [offset] : [])];
  const { fields, tail } = describe(entry, wide);
  const attributes = (TYPE_BITS[member.type] | member.mode) * 2 ** 16;
  const header = pack([
    [4, 0x02014b50],
    [2, MADE_ON_UNIX],
    ...fields,
    [2, 0], // comment length
    [2, 0], // disk
    [2, 0], // internal attributes
    [4, attributes + (member.type === 'Directory' ? DOS_FOLDER : 0)],
    [4, Math.min(offset, MAX_32)],
  ]);
  return Buffer.concat([header, tail]);
}

/** What follows a central directory of `count` entries and `size` bytes that starts at `offset`. */
export function endRecords(count: number, offset: number, size: number): Buffer {
  const zip64: Field[] = [
    [4, 0x06064b50],
    [8, 44], // length of the rest of this record
    [2, MADE_ON_UNIX],
    [2, VERSION.zip64],
    [8, 0], // disks
    [8, count],
    [8, count],
    [8, size],
    [8, offset],
    [4, 0x07064b50],
    [4, 0], // disk
    [8, offset + size],
    [4, 1], // number of disks
  ];
  return pack([
    ...(count >= MAX_16 || offset + size >= MAX_32 ? zip64 : []),
    [4, 0x06054b50],
    [4, 0], // disks
    [2, Math.min(count, MAX_16)],
    [2, Math.min(count, MAX_16)],
    [4, Math.min(size, MAX_32)],
    [4, Math.min(offset, MAX_32)],
    [2, 0], // comment length
  ]);
}

function mayPass4GiB({ size }: Entry): boolean {
  return size * (1 + MOST_GROWTH) >= MAX_32;
}

/**
 * What both headers say of an entry.
 *
 * @param wide the values that go into the zip64 field
 */
function describe(entry: Entry, wide: number[]): { fields: Field[]; tail: Buffer } {
  const { member, checksum, size, compressedSize } = entry;
  const name = Buffer.from(member.name);
  const zip64: Field[] = [[2, 1], [2, 8 * wide.length], ...wide.map((value): Field => [8, value])];
  const extra = pack([
    ...(wide.length > 0 ? zip64 : []),
    [2, 0x5455], // the time in Unix seconds, which is exact and needs no time zone
    [2, 5],
    [1, 1],
    [4, clamp(Math.floor(member.modifiedMs / 1000), 0, MAX_32)],
  ]);
  const fields: Field[] = [
    [2, wide.length > 0 ? VERSION.zip64 : VERSION.deflate],
    [2, UTF8_NAMES],
    [2, isDeflated(member) ? METHOD.deflated : METHOD.stored],
    ...dosTime(member.modifiedMs),
    [4, checksum],
    [4, mayPass4GiB(entry) ? MAX_32 : compressedSize],
    [4, mayPass4GiB(entry) ? MAX_32 : size],
    [2, name.length],
    [2, extra.length],
  ];
  return { fields, tail: Buffer.concat([name, extra]) };
}

/** In UTC, so that the machine's time zone does not change the bytes. */
function dosTime(ms: number): Field[] {
  const time = new Date(clamp(ms, Date.UTC(1980, 0), Date.UTC(2107, 0)));
  return [
    [2, (time.getUTCHours() << 11) | (time.getUTCMinutes() << 5) | (time.getUTCSeconds() >> 1)],
    [2, ((time.getUTCFullYear() - 1980) << 9) | ((time.getUTCMonth() + 1) << 5) | time.getUTCDate()],
  ];
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function pack(fields: readonly Field[]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((length, [bytes]) => length + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields)
    at = bytes === 8 ? buffer.writeBigUInt64LE(BigInt(value), at) : buffer.writeUIntLE(value, at, bytes);
  return buffer;
}
