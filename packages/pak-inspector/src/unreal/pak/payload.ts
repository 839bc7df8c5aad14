import { createHash } from 'node:crypto';
import { PackagingError } from '@carla/report';
import { ByteReader } from '../../io/byte-reader.js';
import type { Fetch } from '../../io/byte-source.js';
import { attempt, damaged } from '../../io/faults.js';
import { KiB, MiB, withinLimit } from '../../io/limits.js';
import { decrypt, keyRejected } from '../aes.js';
import { decodeBlock } from '../codecs.js';
import type { Access } from '../container.js';
import type { Footer } from './footer.js';
import { headerSize, isEncrypted, onDisk, readRecord, type PakRecord } from './record.js';

const SMALL = 64 * KiB;

export const HASH_MISMATCH = 'its data does not match its SHA-1';

/** Reads the header before a payload, compares it with the index and gives the payload's SHA-1. */
export async function readPayloadHash(fetch: Fetch, record: PakRecord, footer: Footer): Promise<string> {
  return payloadHashIn(await fetch(record.offset, headerSize(record, footer)), record, footer);
}

/** {@link readPayloadHash} for a header that is at hand. */
export function payloadHashIn(bytes: Buffer, record: PakRecord, footer: Footer): string {
  const header = readRecord(new ByteReader(bytes, 'its header'), footer);
  const agrees =
    header.size === record.size &&
    header.storedSize === record.storedSize &&
    header.method === record.method &&
    isEncrypted(header) === isEncrypted(record) &&
    header.blocks.length === record.blocks.length &&
    header.blocks.every((length, block) => length === record.blocks[block]) &&
    (record.sha1 ?? header.sha1) === header.sha1;
  if (!agrees || header.sha1 === undefined) throw damaged('its header does not agree with the index');
  return header.sha1;
}

/** Decrypts and decodes a payload, and checks its SHA-1 at the end. */
export async function* readPayload(
  fetch: Fetch,
  record: PakRecord,
  footer: Footer,
  access: Access,
): AsyncGenerator<Buffer> {
  const start = headerSize(record, footer);
  // A small record is read in one go, because a read takes longer than the rest of its work.
  const head = await fetch(
    record.offset,
    start + (record.storedSize <= SMALL ? onDisk(record, record.storedSize) : 0),
  );
  const expected = payloadHashIn(head, record, footer);
  const hash = createHash('sha1');
  let [stored, decoded] = [0, 0];
  for (const [length, decodedSize] of pieceSizes(record)) {
    const [from, count] = [start + stored, withinLimit(onDisk(record, length), 'bytes in a block')];
    const bytes =
      from + count <= head.length
        ? head.subarray(from, from + count)
        : await fetch(record.offset + from, count);
    hash.update(bytes.subarray(0, record.storedSize - stored));
    const plain = isEncrypted(record) ? decrypt(bytes, access.key, record.iv, stored) : bytes;
    withinLimit(decodedSize, 'bytes in a block');
    const piece = await attempt(() =>
      decodeBlock(plain.subarray(0, length), decodedSize, record.method, access.decoder),
    );
    if (piece instanceof PackagingError)
      throw piece.code === 'damaged' && isEncrypted(record) ? keyRejected('its data') : piece;
    yield piece;
    stored += bytes.length;
    decoded += decodedSize;
  }
  if (decoded !== record.size) throw damaged(`its blocks hold ${decoded} bytes, not ${record.size}`);
  if (hash.digest('hex') !== expected) throw damaged(HASH_MISMATCH);
}

function* pieceSizes({
  method,
  blocks,
  blockSize,
  size,
}: PakRecord): Generator<[stored: number, decoded: number]> {
  let left = size;
  if (method === undefined) {
    for (; left > 0; left -= MiB) yield [Math.min(left, MiB), Math.min(left, MiB)];
    return;
  }
  for (const length of blocks) {
    // The index may give a block size of 0 to an entry of one block.
    const decoded = blocks.length === 1 ? size : Math.min(left, blockSize);
    left -= decoded;
    yield [length, decoded];
  }
}
