import { startPool, TASKS_PER_THREAD } from '@carla/kit';

/** A block to compress. Both arrays are views of shared memory. */
export interface DeflateJob {
  /** The end of the previous block, which the first piece may refer to, then the block. */
  input: Uint8Array;
  /** Where the block starts in `input`. */
  start: number;
  /** Where each piece of the block ends in `input`. No piece refers to another. */
  ends: number[];
  output: Uint8Array;
}

/** A block that has been read, and what becomes of it. */
export interface Block extends Pick<DeflateJob, 'start' | 'ends'> {
  /** Gets each piece as deflate blocks that end on a byte boundary. Blocks take their turn in the order of reading. */
  write: (pieces: Buffer[]) => Promise<void>;
}

/** Memory shared with the workers, for one block on its way to the file. */
interface Slot {
  input: Buffer;
  output: Buffer;
  /** Settles when the slot's last block has been written. */
  written: Promise<void>;
}

export const BLOCK_SIZE = 1024 * 1024;
export const WINDOW_SIZE = 32 * 1024;
export const MOST_PIECES = 1024;
/** A block that does not shrink grows by five bytes for each stored run, which stays below this share of it. */
export const MOST_GROWTH = 1 / 64;
/** Ends a deflate stream. */
export const FINAL_EMPTY_BLOCK = Buffer.of(3, 0);

/**
 * Compresses blocks on several threads, with the same result for any number of them.
 *
 * @param read puts the next block into a buffer, and gives undefined at the end. The buffer of the block before it
 * is still intact.
 */
export async function deflateBlocks(
  read: (input: Buffer) => Block | undefined,
  threads: number,
): Promise<void> {
  const pool = await startPool(new URL('./deflate.worker.js', import.meta.url), threads);
  const slots: Slot[] = [];
  let written = Promise.resolve();
  try {
    for (;;) {
      const slot = (slots.length === threads * TASKS_PER_THREAD && slots.shift()) || createSlot();
      slots.push(slot);
      await slot.written;

      const { input, output } = slot;
      const block = read(input);
      if (block === undefined) break;
      const job: DeflateJob = { input, start: block.start, ends: block.ends, output };
      written = Promise.all([pool.run(job) as Promise<number[]>, written]).then(([ends]) =>
        block.write(ends.map((end, index) => output.subarray(ends[index - 1] ?? 0, end))),
      );
      // A failure is raised when the slot is next awaited; until then it must not count as unhandled.
      written.catch(() => undefined);
      slot.written = written;
    }
    await written;
  } finally {
    await Promise.allSettled([written]);
    await pool.destroy();
  }
}

function createSlot(): Slot {
  const shared = (size: number): Buffer => Buffer.from(new SharedArrayBuffer(size));
  return {
    input: shared(WINDOW_SIZE + BLOCK_SIZE),
    output: shared(BLOCK_SIZE * (1 + MOST_GROWTH)),
    written: Promise.resolve(),
  };
}
