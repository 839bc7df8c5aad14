import { brotliCompressSync, constants } from 'node:zlib';
import { TAR_BLOCK, TYPE_LETTERS, wrapIndex, type StoredIndex } from '@carla/kit';
import type { Member } from '../members/members.js';
import { SPAN_SIZE, type Spans } from './write-gzip.js';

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
  } satisfies StoredIndex);
  return wrapIndex(brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }));
}
