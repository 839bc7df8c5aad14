import pLimit from 'p-limit';
import { cutShort, type ByteSource } from './byte-source.js';
import { allOf } from './jobs.js';
import { MiB } from './limits.js';

/** Items that lie together in a source. */
export interface Batch<T> {
  items: readonly T[];
  start: number;
  end: number;
}

/** Where a worker thread finds a source's bytes: offset 0 of the source is at `offset` of a file or of shared memory. */
export type Whereabouts = { path: string; offset: number } | { bytes: Uint8Array; offset: number };

/** Gets a source that can be read in any order within the batch, unless `whereabouts` is undefined. */
export type BatchJob<T> = (
  batch: Batch<T>,
  source: ByteSource,
  whereabouts: Whereabouts | undefined,
) => Promise<void>;

const BATCH_SIZE = 4 * MiB;
// Batches of a file need no memory, and large ones keep the workers going while the main thread is busy. The limit is
// there because a cancellation waits for them.
const MOST_UNDER_WAY = 128 * MiB;
const BATCH_ITEMS = 2048;
const LARGEST_HELD = 32 * MiB;

/** A buffer for one batch. It is reused, because shared memory is freed only once every thread has collected it. */
export class Lane {
  private shared = new SharedArrayBuffer(0);

  memory(size: number): Buffer {
    if (this.shared.byteLength < size)
      this.shared = new SharedArrayBuffer(size > BATCH_SIZE ? LARGEST_HELD : BATCH_SIZE);
    return Buffer.from(this.shared, 0, size);
  }
}

/**
 * Goes through a source in batches, several at a time. A compressed stream is read once, in order, and each
 * batch of it is held in memory for its job.
 *
 * @param items in ascending order
 * @param lanes one for each job that may be under way
 */
export async function inBatches<T>(
  source: ByteSource,
  items: readonly T[],
  rangeOf: (item: T) => readonly [start: number, end: number],
  lanes: readonly Lane[],
  job: BatchJob<T>,
): Promise<void> {
  if (source.place !== undefined && lanes.length === 1)
    return job({ items, start: 0, end: source.size }, source, undefined);
  // A file's batches shrink towards its end, so that all lanes finish together.
  const sizeAt = (start: number): number =>
    source.place === undefined
      ? BATCH_SIZE
      : Math.max(BATCH_SIZE, Math.min(MOST_UNDER_WAY, (source.size - start) / 2) / lanes.length);
  const batches = batchesOf(items, rangeOf, source.size, sizeAt);
  const oneAtATime = pLimit(1);
  // A lane that fails ends the generator, which stops the others.
  const runLane = async (lane: Lane): Promise<void> => {
    for (const batch of batches) {
      const { start, end } = batch;
      if (source.place !== undefined) await job(batch, source, source.place);
      else if (end - start > LARGEST_HELD) await oneAtATime(() => job(batch, source, undefined));
      else {
        const bytes = lane.memory(end - start);
        const count = await oneAtATime(() => source.read(bytes, start));
        if (count < bytes.length) throw cutShort(start + count, end);
        await job(batch, holding(source, start, bytes), { bytes, offset: -start });
      }
    }
  };
  await allOf(lanes.map(runLane));
}

function* batchesOf<T>(
  items: Iterable<T>,
  rangeOf: (item: T) => readonly [number, number],
  size: number,
  sizeAt: (start: number) => number,
): Generator<Batch<T>> {
  let batch: (Batch<T> & { items: T[] }) | undefined;
  for (const item of items) {
    const range = rangeOf(item);
    const start = Math.min(range[0], size);
    const end = Math.min(range[1], size);
    const isFull =
      batch !== undefined && (end - batch.start > sizeAt(batch.start) || batch.items.length >= BATCH_ITEMS);
    if (batch !== undefined && isFull && start >= batch.end) {
      yield batch;
      batch = undefined;
    }
    batch ??= { items: [], start, end };
    batch.items.push(item);
    batch.start = Math.min(batch.start, start);
    batch.end = Math.max(batch.end, end);
  }
  if (batch !== undefined) yield batch;
}

/** Wraps bytes in memory as a source. Only that one range of the source can be read. */
function holding(source: ByteSource, start: number, bytes: Buffer): ByteSource {
  const readNow = (target: Buffer, offset: number, length: number): number =>
    offset < start ? 0 : bytes.subarray(offset - start, offset - start + length).copy(target);
  return {
    size: source.size,
    readNow,
    read: (target, offset) => Promise.resolve(readNow(target, offset, target.length)),
    isFar: () => false,
    release: () => Promise.resolve(),
  };
}
