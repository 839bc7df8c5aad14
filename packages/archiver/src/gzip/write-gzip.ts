import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { startPool, TASKS_PER_THREAD } from '@carla/kit';

/** A block to compress. Both arrays are views of shared memory. */
export interface DeflateJob {
  /** The end of the previous block, which matches may refer to, then the block. */
  input: Uint8Array;
  /** Where the block starts in `input`. */
  start: number;
  output: Uint8Array;
}

/** The stretches of a gzip member that can be inflated on their own. */
export interface Spans {
  /** Of all the content. */
  size: number;
  /** Compressed. */
  lengths: number[];
  /** The CRC-32 of the content from its start to the end of each span. */
  checksums: number[];
}

/** Memory shared with the workers, for one block on its way to the file. */
interface Slot {
  input: Buffer;
  output: Buffer;
  /** Settles when the slot's last block has been written. */
  written: Promise<void>;
}

const BLOCK_SIZE = 1024 * 1024;
/** No match reaches back over a multiple of this, so inflating can start there. */
export const SPAN_SIZE = 2 * BLOCK_SIZE;
const WINDOW_SIZE = 32 * 1024;
// A block that does not shrink grows by five bytes for each stored run.
const OUTPUT_SIZE = BLOCK_SIZE + BLOCK_SIZE / 64;

// No name and no time, so that equal content gives equal bytes.
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3);
const FINAL_EMPTY_BLOCK = Buffer.of(3, 0);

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
  const pool = await startPool(new URL('./deflate.worker.js', import.meta.url), threads);
  const lengths: number[] = [];
  const checksums: number[] = [];
  const slots: Slot[] = [];
  let written = file.writeFile(GZIP_HEADER);
  let window: Buffer = Buffer.alloc(0);
  let checksum = 0;
  let size = 0;
  try {
    await written;
    for (;;) {
      const slot = (slots.length === threads * TASKS_PER_THREAD && slots.shift()) || createSlot();
      slots.push(slot);
      await slot.written;

      const span = Math.floor(size / SPAN_SIZE);
      const start = size % SPAN_SIZE === 0 ? 0 : window.copy(slot.input);
      const length = read(slot.input.subarray(start, start + BLOCK_SIZE));
      if (length === 0) break;
      const input = slot.input.subarray(0, start + length);
      const compressed = pool.run({
        input,
        start,
        output: slot.output,
      } satisfies DeflateJob) as Promise<number>;
      window = input.subarray(-WINDOW_SIZE);
      checksum = crc32(input.subarray(start), checksum);
      checksums[span] = checksum;
      size += length;

      written = Promise.all([compressed, written]).then(([end]) => {
        lengths[span] = (lengths[span] ?? 0) + end;
        return file.writeFile(slot.output.subarray(0, end));
      });
      // A failure is raised when the slot is next awaited; until then it must not count as unhandled.
      written.catch(() => undefined);
      slot.written = written;
    }
    await written;
    await file.writeFile(trailer(checksum, size));
    return { size, lengths, checksums };
  } finally {
    await Promise.allSettled([written]);
    await pool.destroy();
  }
}

function createSlot(): Slot {
  const shared = (size: number): Buffer => Buffer.from(new SharedArrayBuffer(size));
  return { input: shared(WINDOW_SIZE + BLOCK_SIZE), output: shared(OUTPUT_SIZE), written: Promise.resolve() };
}

function trailer(checksum: number, size: number): Buffer {
  const sums = Buffer.alloc(8);
  sums.writeUInt32LE(checksum);
  sums.writeUInt32LE(size % 2 ** 32, 4);
  return Buffer.concat([FINAL_EMPTY_BLOCK, sums]);
}
