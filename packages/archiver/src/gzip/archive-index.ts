import { brotliCompressSync, constants, crc32 } from 'node:zlib';
import type { Member } from '../tar/members.js';
import { TAR_BLOCK } from '../tar/header.js';
import { SPAN_SIZE, type Spans } from './write-gzip.js';

// docs/formats.md describes this stored format, and @carla/pak-inspector reads it.
const INDEX_VERSION = 1;
const MAX_PIECE = 0xffff - 4;
const TYPE_LETTERS = { File: 'f', Directory: 'd', SymbolicLink: 'l' };

/**
 * The index that follows the tar's gzip member, hidden in members that inflate to nothing.
 *
 * @param headerSizes the bytes before each member's content, pax headers included
 */
export function encodeIndex(
  members: readonly Member[],
  headerSizes: readonly number[],
  spans: Spans,
): Buffer {
  // There is nothing to skip in a single span, and an index would weigh on so small a file.
  if (spans.lengths.length < 2) return Buffer.alloc(0);
  const json = JSON.stringify({
    tarSize: spans.size,
    spanSize: SPAN_SIZE,
    spanLengths: spans.lengths,
    spanChecksums: spans.checksums,
    names: members.map(({ name }) => name),
    types: members.map(({ type }) => TYPE_LETTERS[type]),
    headerBlocks: headerSizes.map((size) => size / TAR_BLOCK),
    sizes: members.map(({ size }) => size),
    modes: members.map(({ mode }) => mode),
    times: members.map(({ modifiedMs }) => Math.floor(modifiedMs / 1000)),
    targets: members.map(({ linkTarget = '' }) => linkTarget),
  });
  const payload = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

  const pieces: Buffer[] = [];
  for (let start = 0; start < payload.length; start += MAX_PIECE)
    pieces.push(emptyMember('CI', payload.subarray(start, start + MAX_PIECE)));
  const footer = Buffer.alloc(12);
  footer.writeUInt32LE(INDEX_VERSION);
  footer.writeUInt32LE(payload.length, 4);
  footer.writeUInt32LE(crc32(payload), 8);
  return Buffer.concat([...pieces, emptyMember('CX', footer)]);
}

/** A gzip member with no content and one extra field. */
function emptyMember(fieldId: string, data: Buffer): Buffer {
  const member = Buffer.alloc(16 + data.length + 10);
  member.set([0x1f, 0x8b, 8, 4, 0, 0, 0, 0, 0, 3]);
  member.writeUInt16LE(data.length + 4, 10);
  member.write(fieldId, 12);
  member.writeUInt16LE(data.length, 14);
  member.set(data, 16);
  member.writeUInt8(3, 16 + data.length);
  return member;
}
