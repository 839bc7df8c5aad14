import { promisify } from 'node:util';
import { constants, gunzip, inflateRawSync } from 'node:zlib';
import { GZIP_HEADER } from '@carla/kit';
import { cutShort } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { free } from '../../io/free.js';
import { KiB } from '../../io/limits.js';
import type { Span } from './archive-index.js';

/** What zlib gives when it is asked for `info`. */
interface Inflated {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

// An empty last block. It ends the stream only if the span stops between two blocks, as the next span needs.
const LAST_BLOCK = Buffer.of(1, 0, 0, 0xff, 0xff);
const TRAILER_SIZE = 8;
// More than the longest table of codes, so this much of a span holds some of its content.
const FIRST_BYTES = 512;
const CRC_POLYNOMIAL = 0xedb88320;

const gunzipInPool = promisify(gunzip);

/**
 * Inflates a span and checks it against the index. The span is wrapped as a gzip file of its own, so that zlib takes
 * its CRC in Node's thread pool too.
 *
 * @param read fills a buffer with the span's bytes, and gives their count
 */
export async function inflateSpan(span: Span, read: (target: Buffer) => Promise<number>): Promise<Buffer> {
  const { offset, length, size } = span;
  const file = Buffer.allocUnsafeSlow(GZIP_HEADER.length + length + LAST_BLOCK.length + TRAILER_SIZE);
  const stream = file.subarray(GZIP_HEADER.copy(file), GZIP_HEADER.length + length);
  const count = await read(stream);
  if (count < length) throw cutShort(offset + count, offset + length);
  LAST_BLOCK.copy(file, GZIP_HEADER.length + length);
  file.writeUInt32LE(size, file.writeUInt32LE(ownChecksum(span), file.length - TRAILER_SIZE));

  let cause: unknown;
  try {
    // One piece of output, too large to come from Node's pool, from which it could not be freed.
    const options = { info: true, chunkSize: size + 8 * KiB, maxOutputLength: size };
    const { buffer, engine } = (await gunzipInPool(file, options)) as unknown as Inflated;
    if (buffer.length === size && engine.bytesWritten === file.length && startsWithContent(stream))
      return buffer;
  } catch (error) {
    cause = error;
  } finally {
    free(file);
  }
  throw damaged(`the archive's gzip stream is damaged after byte ${offset}`, cause);
}

/** gunzip would also take a span that ends the stream at once and starts another, which the whole archive cannot do. */
function startsWithContent(stream: Buffer): boolean {
  return inflateRawSync(stream.subarray(0, FIRST_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }).length > 0;
}

/**
 * The CRC-32 of the span alone, by the arithmetic of zlib's `crc32_combine`, which Node does not offer. As polynomials,
 * crc(A + B) = crc(A) * x^(bits of B) xor crc(B), and the index gives crc(A) and crc(A + B).
 */
function ownChecksum({ checksumBefore, checksum, size }: Span): number {
  let moved = checksumBefore;
  // The power is built by squaring. The highest bit stands for x^0, so `step` starts as x^8, which is one byte.
  for (let step = 1 << 23, left = size; left > 0; left >>= 1, step = multiply(step, step))
    if (left & 1) moved = multiply(moved, step);
  return (checksum ^ moved) >>> 0;
}

/** Multiplies two polynomials, modulo that of the CRC. */
function multiply(first: number, second: number): number {
  let product = 0;
  for (let bits = first | 0, term = second | 0; bits !== 0; bits <<= 1) {
    if (bits < 0) product ^= term;
    term = (term >>> 1) ^ (term & 1 ? CRC_POLYNOMIAL : 0);
  }
  return product;
}
