import { Worker } from 'node:worker_threads';

/** A block to compress. Both arrays are views of shared memory. */
export interface DeflateJob {
  /** The end of the previous block, which matches may refer to, then the block. */
  input: Uint8Array;
  /** Where the block starts in `input`. */
  start: number;
  output: Uint8Array;
}

interface Thread {
  worker: Worker;
  /** A worker answers in the order in which it was asked. */
  waiting: { resolve: (length: number) => void; reject: (error: Error) => void }[];
}

/** Compresses on worker threads, started as they are needed. Node's own pool would stop at four. */
export class DeflatePool {
  readonly #limit: number;
  readonly #threads: Thread[] = [];
  #failure: Error | undefined;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Resolves to the number of bytes written to the job's output. */
  run(job: DeflateJob): Promise<number> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { worker, waiting } = this.#leastBusy();
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(job);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }

  #leastBusy(): Thread {
    const [best] = this.#threads.sort((a, b) => a.waiting.length - b.waiting.length);
    return best && (best.waiting.length === 0 || this.#threads.length === this.#limit) ? best : this.#start();
  }

  #start(): Thread {
    const worker = new Worker(new URL('./deflate.worker.js', import.meta.url), {
      // The parent's flags, such as a loader or `--input-type`, are not meant for this script.
      execArgv: [],
      // A small heap is collected often, which frees zlib's buffers early.
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    const thread: Thread = { worker, waiting: [] };
    worker.on('message', (length: number) => thread.waiting.shift()?.resolve(length));
    worker.on('error', (error) => {
      this.#failure = error;
      for (const { reject } of thread.waiting.splice(0)) reject(error);
    });
    this.#threads.push(thread);
    return thread;
  }
}
