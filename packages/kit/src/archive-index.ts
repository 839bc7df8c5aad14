// The index at the end of a `.tar.gz`, hidden in gzip members that inflate to nothing. docs/formats.md describes it.
import { crc32 } from 'node:zlib';

/** The index as JSON. The lists from `names` on have one item for each member of the tar. */
export type StoredIndex = Record<'tarSize' | 'spanSize', number> &
  Record<'spanLengths' | 'spanChecksums' | 'headerBlocks' | 'sizes' | 'modes' | 'times', number[]> &
  Record<'names' | 'types' | 'targets', string[]>;

export const TAR_BLOCK = 512;
export const TYPE_LETTERS = { File: 'f', Directory: 'd', SymbolicLink: 'l' };
/** It has no name and no time, so that equal content gives equal bytes. */
export const GZIP_HEADER: Buffer = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3);
/** A last, empty block and gzip's trailer. */
export const GZIP_END_SIZE = 10;

const VERSION = 1;
const MAX_PIECE = 0xffff - 4;
const FIELD_START = 16;
const MEMBER_OVERHEAD = FIELD_START + GZIP_END_SIZE;
export const INDEX_FOOTER_SIZE = MEMBER_OVERHEAD + 12;

/** Cuts the compressed JSON into gzip members, and adds the footer. */
export function wrapIndex(payload: Buffer): Buffer {
  const pieces: Buffer[] = [];
  for (let start = 0; start < payload.length; start += MAX_PIECE)
    pieces.push(emptyMember('CI', payload.subarray(start, start + MAX_PIECE)));
  const footer = Buffer.alloc(12);
  footer.writeUInt32LE(VERSION);
  footer.writeUInt32LE(payload.length, 4);
  footer.writeUInt32LE(crc32(payload), 8);
  return Buffer.concat([...pieces, emptyMember('CX', footer)]);
}

/** What the last bytes of a file say of its index. Undefined when it has none of this version. */
export function readIndexFooter(
  bytes: Buffer,
): { size: number; storedSize: number; checksum: number } | undefined {
  const footer = fieldOf(bytes, 'CX');
  if (footer?.readUInt32LE() !== VERSION) return undefined;
  const size = footer.readUInt32LE(4);
  return {
    size,
    storedSize: size + Math.ceil(size / MAX_PIECE) * MEMBER_OVERHEAD,
    checksum: footer.readUInt32LE(8),
  };
}

/** Joins the members before the footer into the compressed JSON. Undefined when they are damaged. */
export function unwrapIndex(stored: Buffer, checksum: number): Buffer | undefined {
  const pieces: Buffer[] = [];
  for (let at = 0; at < stored.length; at += MAX_PIECE + MEMBER_OVERHEAD) {
    const piece = fieldOf(stored.subarray(at, at + MAX_PIECE + MEMBER_OVERHEAD), 'CI');
    if (piece === undefined) return undefined;
    pieces.push(piece);
  }
  const payload = Buffer.concat(pieces);
  return crc32(payload) === checksum ? payload : undefined;
}

/** A gzip member with no content and one extra field. */
function emptyMember(fieldId: string, data: Buffer): Buffer {
  const member = Buffer.alloc(MEMBER_OVERHEAD + data.length);
  member.set([0x1f, 0x8b, 8, 4, 0, 0, 0, 0, 0, 3]);
  member.writeUInt16LE(data.length + 4, 10);
  member.write(fieldId, 12);
  member.writeUInt16LE(data.length, 14);
  member.set(data, FIELD_START);
  member.writeUInt8(3, FIELD_START + data.length);
  return member;
}

/** The data in the one extra field of a gzip member that holds nothing else. */
function fieldOf(member: Buffer, id: string): Buffer | undefined {
  const data = member.subarray(FIELD_START, -GZIP_END_SIZE);
  const isEmptyMember =
    member.readUInt32BE() === 0x1f8b0804 &&
    member.readUInt16LE(10) === data.length + 4 &&
    member.toString('latin1', 12, 14) === id &&
    member.readUInt16LE(14) === data.length &&
    member.subarray(-GZIP_END_SIZE).every((byte, at) => byte === (at === 0 ? 3 : 0));
  return isEmptyMember ? data : undefined;
}
