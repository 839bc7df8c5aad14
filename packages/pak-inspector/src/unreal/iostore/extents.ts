import { damaged } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';
import { pad16 } from '../aes.js';
import type { Toc } from './toc.js';

/** What a table of contents implies about its `.ucas` files. */
export interface Extents {
  /** For each partition, where its last block ends, before padding. */
  ends: number[];
  /** Whether every block starts on a multiple of 16, as the engine writes them. */
  isPadded: boolean;
  methods: Set<string>;
}

/** Checks that chunks, blocks and partitions fit one another. */
export function measureExtents(toc: Toc): Extents {
  const { blockCount, blockSize, chunkCount, partitionCount } = toc.header;
  const extents: Extents = {
    ends: Array<number>(partitionCount).fill(0),
    isPadded: true,
    methods: new Set(),
  };
  for (let index = 0; index < blockCount; index++) {
    const { partition, offset, storedSize, decodedSize, method } = toc.block(index);
    const end = extents.ends[partition];
    if (end === undefined)
      throw damaged(`block ${index} lies in partition ${partition + 1} of ${partitionCount}`);
    if (decodedSize > blockSize || (method === undefined && storedSize < decodedSize)) {
      throw damaged(`block ${index} cannot hold the ${decodedSize} bytes that it claims`);
    }
    extents.ends[partition] = Math.max(end, offset + storedSize);
    extents.isPadded &&= offset % 16 === 0;
    if (method !== undefined) extents.methods.add(method);
  }
  for (let chunk = 0, used = 0; chunk < chunkCount; chunk++) {
    const { firstBlock, endBlock } = toc.span(chunk);
    if (endBlock > blockCount)
      throw damaged(`chunk ${chunk} needs ${endBlock} blocks, but there are ${blockCount}`);
    used = withinLimit(used + endBlock - firstBlock, 'blocks');
  }
  return extents;
}

/** Compares a partition's size with the end of its last block. */
export function judgeSize(actual: number, end: number, isEncrypted: boolean): 'short' | 'right' | 'long' {
  // Some packers leave out the padding, which only decryption needs.
  if (actual < (isEncrypted ? pad16(end) : end)) return 'short';
  return actual > pad16(end) ? 'long' : 'right';
}
