import { hashPieces } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { inBatches, type Batch, type Whereabouts } from '../../io/batches.js';
import { createPeek, type ByteSource, type Fetch } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { ReadWindow } from '../../io/read-window.js';
import type { VerifyJob } from '../container.js';
import { PLAIN_STEP, type HashTask } from '../hash-task.js';
import type { Footer } from './footer.js';
import { HASH_MISMATCH, payloadHashIn } from './payload.js';
import { headerSize, type PakRecord } from './record.js';

/**
 * Compares each record's header with the index and, at full depth, its payload with its SHA-1.
 *
 * @returns what is wrong, by record, in file order
 */
export async function checkRecords(
  whole: ByteSource,
  footer: Footer,
  records: readonly PakRecord[],
  { depth, progress, threads }: VerifyJob,
): Promise<[PakRecord, string][]> {
  const faults: [PakRecord, string][] = [];
  const payloadStart = (record: PakRecord): number => record.offset + headerSize(record, footer);
  const check = async (
    record: PakRecord,
    fetch: Fetch,
    hash?: () => Promise<string> | string,
  ): Promise<void> => {
    try {
      const expected = payloadHashIn(await fetch(record.offset, headerSize(record, footer)), record, footer);
      if (hash !== undefined && (await hash()) !== expected) throw damaged(HASH_MISMATCH);
    } catch (error) {
      if (!(error instanceof PackagingError && error.code === 'damaged')) throw error;
      faults.push([record, error.message]);
    }
  };

  const hashBatch = async (
    { items, start, end }: Batch<PakRecord>,
    source: ByteSource,
    whereabouts?: Whereabouts,
  ): Promise<void> => {
    const digests = await threads.hash(
      whereabouts && (() => hashTask(items, payloadStart, whereabouts)),
      end - start,
    );
    const [peek, window] = [createPeek(source), new ReadWindow(source, end)];
    try {
      for (const [number, record] of items.entries()) {
        const digest = digests[number];
        if (digest) await check(record, peek, () => digest);
        else
          await check(record, window.view, () =>
            hashPieces('sha1', window.pieces(payloadStart(record), record.storedSize), progress),
          );
        await progress.advance(digest ? record.storedSize : 0);
      }
    } finally {
      await window.settle();
    }
  };

  const sorted = records.toSorted((a, b) => a.offset - b.offset);
  if (depth === 'full') {
    const rangeOf = (record: PakRecord): [number, number] => [
      record.offset,
      payloadStart(record) + record.storedSize,
    ];
    await inBatches(whole, sorted, rangeOf, threads.lanes, hashBatch);
  } else {
    const peek = createPeek(whole);
    for (const record of sorted) {
      await check(record, peek);
      await progress.advance(record.storedSize);
    }
  }
  return faults.sort(([a], [b]) => a.offset - b.offset);
}

function hashTask(
  records: readonly PakRecord[],
  payloadStart: (record: PakRecord) => number,
  whereabouts: Whereabouts,
): HashTask {
  const layout: number[] = [];
  for (const record of records) {
    layout.push(Math.ceil(record.storedSize / PLAIN_STEP));
    for (let done = 0; done < record.storedSize; done += PLAIN_STEP) {
      const size = Math.min(PLAIN_STEP, record.storedSize - done);
      layout.push(payloadStart(record) + done, size, size, 0);
    }
  }
  return {
    whereabouts,
    algorithm: 'sha1',
    layout: new Float64Array(layout),
    methods: [''],
    checksPadding: false,
  };
}
