import { Lane } from '../io/batches.js';
import { MiB } from '../io/limits.js';
import { Threads } from '../io/threads.js';
import { DecoderProcess } from './decoder-process.js';
import type { HashTask } from './hash-task.js';

const BYTES_PER_THREAD = 8 * MiB;
// Each process takes about 40 MB, and this many decode faster than most disks read.
const MOST_PROCESSES = 16;
// The time that a task may take. Only a decoder that damaged input has sent into a loop comes near it.
const PATIENCE = { ms: 30_000, bytesPerMs: 200 };

/**
 * Hashes on all cores. The threads only confirm good data. The caller rereads whatever they could not hash or found
 * different, so that faults are diagnosed and worded in one place.
 */
export class HashThreads {
  /** Two for each thread, so that none waits for its next batch. */
  readonly lanes: readonly Lane[];
  private readonly threads: Threads<HashTask, string[]>;
  private readonly processes: readonly DecoderProcess[];

  /**
   * @param total bytes to hash
   * @param oodle the decoder's process, if some of them need it. It and more of its kind then take the threads' place.
   */
  constructor(total: number, oodle?: DecoderProcess) {
    this.threads = new Threads(new URL('./hash.worker.js', import.meta.url), total / BYTES_PER_THREAD);
    const length = Math.min(this.threads.count, MOST_PROCESSES);
    this.processes =
      oodle === undefined
        ? []
        : Array.from({ length }, (_, number) => (number === 0 ? oodle : new DecoderProcess(oodle.moduleUrl)));
    const count = this.processes.length || this.threads.count;
    this.lanes = Array.from({ length: Math.max(1, 2 * count) }, () => new Lane());
  }

  /** Starts them now rather than with the first task, so that they are ready by then. */
  start(): void {
    for (const each of this.processes.length > 0 ? this.processes : [this.threads]) each.start();
  }

  /**
   * @param describe undefined when the bytes are out of a thread's reach
   * @param size the bytes that the task reads
   * @returns the first 20 bytes of each item's hash, in hex; empty or absent for one that was not hashed
   */
  async hash(describe: (() => HashTask) | undefined, size: number): Promise<string[]> {
    if (this.threads.count === 0 || describe === undefined) return [];
    const task = describe();
    const patienceMs = Math.min(PATIENCE.ms + size / PATIENCE.bytesPerMs, 2 ** 31 - 1);
    const [leastBusy] = this.processes.toSorted((a, b) => a.backlog - b.backlog);
    return (leastBusy?.run(task, patienceMs) ?? this.hashInThread(task, patienceMs)).catch(() => []);
  }

  async close(): Promise<void> {
    // The first process belongs to the decoder.
    await Promise.all([this.threads, ...this.processes.slice(1)].map((each) => each.close()));
  }

  private hashInThread(task: HashTask, patienceMs: number): Promise<string[]> {
    const timer = setTimeout(() => void this.threads.close(), patienceMs);
    return this.threads.run(task).finally(() => clearTimeout(timer));
  }
}
