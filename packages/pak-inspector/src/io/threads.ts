import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';

/** Worker threads that run one script. They start with the first task, and never keep the process alive. */
export class Threads<Task, Result> {
  /** 0 when threads would not pay for their start, or cannot be started. */
  count: number;
  private pool: Promise<Tinypool> | undefined;

  /** @param worthwhile how many threads the job could keep busy for longer than they take to start */
  constructor(
    private readonly script: URL,
    worthwhile: number,
  ) {
    const count = Math.min(availableParallelism(), Math.floor(worthwhile));
    this.count = count > 1 ? count : 0;
  }

  /** @param moved buffers of the task that go to the thread, and are then no longer usable here */
  async run(task: Task, moved: ArrayBuffer[] = []): Promise<Result> {
    const pool = await (this.pool ??= this.start());
    return (await pool.run(task, { transferList: moved })) as Result;
  }

  /** Tasks that are under way fail. A later one starts the threads again. */
  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const pool = new Tinypool({
      filename: this.script.href,
      minThreads: this.count,
      maxThreads: this.count,
      // A thread has its next task at hand while the main one is busy.
      concurrentTasksPerWorker: 4,
      // The parent's flags, such as a loader or `--input-type`, are not meant for this script.
      execArgv: [],
      // A small heap is collected often, which frees zlib's buffers early.
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    // Tasks would wait for ever for a thread that fails as it starts.
    return pool.on('error', () => {
      this.count = 0;
      this.close().catch(() => undefined);
    });
  }
}
