import { Lane, type Whereabouts } from '../io/batches.js';
import { MiB } from '../io/limits.js';
import { Threads } from '../io/threads.js';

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
  /** The URL of `ooz-wasm`. */
  oodleModule?: string;
}

const BYTES_PER_THREAD = 8 * MiB;
// Only a decoder that damaged input has sent into a loop is anywhere near this slow.
const PATIENCE = { ms: 30_000, bytesPerMs: 200 };

/**
 * Hashes on all cores. The threads only ever confirm: what they cannot hash, or hash wrongly, the caller reads
 * again by itself, and so finds and words each fault in one place.
 */
export class HashThreads {
  /** Two for each thread, so that none waits for its next batch. */
  readonly lanes: readonly Lane[];
  private readonly threads: Threads<HashTask, string[]>;

  /** @param total bytes to hash */
  constructor(total: number) {
    this.threads = new Threads(new URL('./hash.worker.js', import.meta.url), total / BYTES_PER_THREAD);
    this.lanes = Array.from({ length: Math.max(1, 2 * this.threads.count) }, () => new Lane());
  }

  /**
   * @param describe undefined when the bytes are out of a thread's reach
   * @param size the bytes that the task reads
   * @returns the first 20 bytes of each item's hash, in hex; empty or absent for one that was not hashed
   */
  async hash(describe: (() => HashTask) | undefined, size: number): Promise<string[]> {
    if (this.threads.count === 0 || describe === undefined) return [];
    const task = describe();
    const timer = setTimeout(
      () => void this.close(),
      Math.min(PATIENCE.ms + size / PATIENCE.bytesPerMs, 2 ** 31 - 1),
    );
    try {
      return await this.threads.run(task);
    } catch {
      return [];
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
