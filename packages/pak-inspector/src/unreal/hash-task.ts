import type { Whereabouts } from '../io/batches.js';
import { KiB } from '../io/limits.js';

/** The most plain bytes to hash in one step. They are still in the processor's cache from being read. */
export const PLAIN_STEP = 256 * KiB;

/** Entries or chunks to hash. */
export interface HashTask {
  whereabouts: Whereabouts;
  algorithm: 'blake3' | 'sha1';
  /** For each item its number of blocks, then for each block its offset, stored size, decoded size and method. */
  layout: Float64Array;
  /** Lower-case names, by the numbers in `layout`. */
  methods: string[];
  /** Whether a block must be padded to 16 bytes with its own first bytes. */
  checksPadding: boolean;
  /** Decrypts every block, in ECB mode. */
  key?: Uint8Array;
}
