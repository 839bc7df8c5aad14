import { availableParallelism } from 'node:os';
import { startPool } from '@carla/kit';
import type { Tinypool } from 'tinypool';

/** Worker threads that run one script. They start with the first task at the latest, and never keep the process alive. */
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

  start(): void {
    // A failure to start is met by the first task.
    if (this.count > 0) (this.pool ??= this.createPool()).catch(() => undefined);
  }

  async run(task: Task): Promise<Result> {
    const pool = await (this.pool ??= this.createPool());
    return (await pool.run(task)) as Result;
  }

  /** Tasks that are under way fail. A later one starts the threads again. */
  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async createPool(): Promise<Tinypool> {
    const pool = await startPool(this.script, this.count);
    // Tasks would wait for ever for a thread that fails as it starts.
    return pool.on('error', () => {
      this.count = 0;
      this.close().catch(() => undefined);
    });
  }
}
