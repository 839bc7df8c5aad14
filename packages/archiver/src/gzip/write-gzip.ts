import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { GZIP_HEADER } from '@carla/kit';
import { BLOCK_SIZE, deflateBlocks, FINAL_EMPTY_BLOCK, WINDOW_SIZE } from './deflate-blocks.js';

/** The stretches of a gzip member that can be inflated on their own. */
export interface Spans {
  /** Of all the content. */
  size: number;
  /** Compressed. */
  lengths: number[];
  /** The CRC-32 of the content from its start to the end of each span. */
  checksums: number[];
}

/** No match reaches back over a multiple of this, so inflating can start there. */
export const SPAN_SIZE = 2 * BLOCK_SIZE;

/**
 * Writes one gzip member. Blocks are cut at fixed positions and each ends on a byte boundary, so they
 * can be compressed in any order and on any number of threads with the same result.
 *
 * @param read fills a buffer and returns the number of bytes, or 0 at the end
 */
export async function writeGzip(
  read: (buffer: Buffer) => number,
  file: FileHandle,
  threads: number,
): Promise<Spans> {
  const lengths: number[] = [];
  const checksums: number[] = [];
  let window: Buffer = Buffer.alloc(0);
  let checksum = 0;
  let size = 0;
  await file.writeFile(GZIP_HEADER);
  await deflateBlocks((input) => {
    const span = Math.floor(size / SPAN_SIZE);
    const start = size % SPAN_SIZE === 0 ? 0 : window.copy(input);
    const end = start + read(input.subarray(start, start + BLOCK_SIZE));
    if (end === start) return undefined;
    window = input.subarray(0, end).subarray(-WINDOW_SIZE);
    checksum = crc32(input.subarray(start, end), checksum);
    checksums[span] = checksum;
    size += end - start;
    const write = ([deflated = Buffer.alloc(0)]: Buffer[]): Promise<void> => {
      lengths[span] = (lengths[span] ?? 0) + deflated.length;
      return file.writeFile(deflated);
    };
    return { start, ends: [end], write };
  }, threads);
  await file.writeFile(trailer(checksum, size));
  return { size, lengths, checksums };
}

function trailer(checksum: number, size: number): Buffer {
  const sums = Buffer.alloc(8);
  sums.writeUInt32LE(checksum);
  sums.writeUInt32LE(size % 2 ** 32, 4);
  return Buffer.concat([FINAL_EMPTY_BLOCK, sums]);
}
