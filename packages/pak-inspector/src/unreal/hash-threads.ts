import { Lane } from '../io/batches.js';
import { MiB } from '../io/limits.js';
import { Threads } from '../io/threads.js';
import { DecoderProcess } from './decoder-process.js';
import type { HashTask } from './hash-task.js';

const BYTES_PER_THREAD = 8 * MiB;
// Each process takes about 100 MB, and this many decode faster than most disks read.
const MOST_PROCESSES = 8;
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
  private readonly processes: DecoderProcess[] = [];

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
    const patienceMs = Math.min(PATIENCE.ms + size / PATIENCE.bytesPerMs, 2 ** 31 - 1);
    const hashing =
      task.oodleModule === undefined
        ? this.hashInThread(task, patienceMs)
        : this.leastBusyProcess(task.oodleModule).run(task, patienceMs);
    return hashing.catch(() => []);
  }

  async close(): Promise<void> {
    await Promise.all([this.threads, ...this.processes].map((each) => each.close()));
  }

  private hashInThread(task: HashTask, patienceMs: number): Promise<string[]> {
    const timer = setTimeout(() => void this.threads.close(), patienceMs);
    return this.threads.run(task).finally(() => clearTimeout(timer));
  }

  private leastBusyProcess(oodleModule: string): DecoderProcess {
    while (this.processes.length < Math.min(this.threads.count, MOST_PROCESSES))
      this.processes.push(new DecoderProcess(oodleModule));
    return this.processes.reduce((best, other) => (other.backlog < best.backlog ? other : best));
  }
}
