import { createHash } from 'node:crypto';
import { PackagingError, type Depth } from '@carla/report';
import { createPeek, type ByteSource } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import type { Progress } from '../../io/progress.js';
import { ReadWindow } from '../../io/read-window.js';
import type { Footer } from './footer.js';
import { HASH_MISMATCH, payloadHashIn } from './payload.js';
import { headerSize, type PakRecord } from './record.js';

/**
 * Compares each record's header with the index and, at full depth, its payload with its SHA-1.
 *
 * @returns what is wrong, by record, in file order
 */
export async function checkRecords(
  source: ByteSource,
  footer: Footer,
  records: readonly PakRecord[],
  depth: Depth,
  progress: Progress,
): Promise<Map<PakRecord, string>> {
  const window = depth === 'full' ? new ReadWindow(source) : undefined;
  const fetch = window?.view ?? createPeek(source);
  const faults = new Map<PakRecord, string>();
  try {
    for (const record of records.toSorted((a, b) => a.offset - b.offset)) {
      try {
        const size = headerSize(record, footer);
        const expected = payloadHashIn(await fetch(record.offset, size), record, footer);
        if (window === undefined) await progress.advance(record.storedSize);
        else if ((await sha1(window, record.offset + size, record.storedSize, progress)) !== expected)
          throw damaged(HASH_MISMATCH);
      } catch (error) {
        if (!(error instanceof PackagingError && error.code === 'damaged')) throw error;
        faults.set(record, error.message);
      }
    }
  } finally {
    await window?.settle();
  }
  return faults;
}

async function sha1(window: ReadWindow, offset: number, length: number, progress: Progress): Promise<string> {
  const hash = createHash('sha1');
  for await (const piece of window.pieces(offset, length)) {
    hash.update(piece);
    await progress.advance(piece.length);
  }
  return hash.digest('hex');
}
