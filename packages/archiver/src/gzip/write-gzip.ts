import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { DeflatePool } from './deflate-pool.js';

/** Memory shared with the workers, for one block on its way to the file. */
interface Slot {
  input: Buffer;
  output: Buffer;
  /** Settles when the slot's last block has been written. */
  written: Promise<void>;
}

const BLOCK_SIZE = 1024 * 1024;
const WINDOW_SIZE = 32 * 1024;
// A block that does not shrink grows by five bytes for each stored run.
const OUTPUT_SIZE = BLOCK_SIZE + BLOCK_SIZE / 64;
const SLOTS_PER_THREAD = 4;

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
): Promise<void> {
  const pool = new DeflatePool(threads);
  const slots: Slot[] = [];
  let written = file.writeFile(GZIP_HEADER);
  let window: Buffer = Buffer.alloc(0);
  let checksum = 0;
  let size = 0;
  try {
    await written;
    for (;;) {
      const slot = (slots.length === threads * SLOTS_PER_THREAD && slots.shift()) || createSlot();
      slots.push(slot);
      await slot.written;

      const start = window.copy(slot.input);
      const length = read(slot.input.subarray(start, start + BLOCK_SIZE));
      if (length === 0) break;
      const input = slot.input.subarray(0, start + length);
      const compressed = pool.run({ input, start, output: slot.output });
      window = input.subarray(-WINDOW_SIZE);
      checksum = crc32(input.subarray(start), checksum);
      size += length;

      written = Promise.all([compressed, written]).then(([end]) =>
        file.writeFile(slot.output.subarray(0, end)),
      );
      // A failure is raised when the slot is next awaited; until then it must not count as unhandled.
      written.catch(() => undefined);
      slot.written = written;
    }
    await written;
    await file.writeFile(trailer(checksum, size));
  } finally {
    await Promise.allSettled([written]);
    await pool.close();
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
