import type { Whereabouts } from '../io/batches.js';

/** Entries or chunks to hash. */
export interface HashTask {
  whereabouts: Whereabouts;
  algorithm: 'blake3' | 'sha1';
  /** For each item its number of blocks, then for each block its offset, stored size, decoded size and method. */
  layout: number[];
  /** Lower-case names, by the numbers in `layout`. */
  methods: string[];
  /** Whether a block must be padded to 16 bytes with its own first bytes. */
  checksPadding: boolean;
  /** Decrypts every block, in ECB mode. */
  key?: Uint8Array;
  /** The URL of `ooz-wasm`, if a block needs it. The task then runs in a decoder's process, not in a thread. */
  oodleModule?: string;
}
