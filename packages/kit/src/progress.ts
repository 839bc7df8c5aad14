import { setImmediate } from 'node:timers/promises';

// The clock is `process.uptime`, because the first use of `performance` slows every start.
const YIELD_EVERY_SECONDS = 0.025;

type Unit = 'bytes' | 'items';

/** The part of a job's options that {@link Progress} uses. */
interface Task {
  signal?: AbortSignal;
  onProgress?: (event: { type: 'progress'; label: string; done: number; total: number; unit: Unit }) => void;
}

/** Counts the work of a long job. It yields to the event loop now and then, so that the job can be cancelled. */
export class Progress {
  private done = 0;
  private lastYield = process.uptime();

  /** @param total the amount of work expected; 0 when it is unknown, and then no event is sent */
  constructor(
    private readonly task: Task,
    private readonly label = '',
    private readonly total = 0,
    private readonly unit: Unit = 'bytes',
  ) {}

  /** Await the result. Returns a promise only when it yields to the event loop, which keeps tight loops cheap. */
  advance(amount = 0): Promise<void> | undefined {
    this.done += amount;
    return process.uptime() - this.lastYield < YIELD_EVERY_SECONDS ? undefined : this.yieldNow();
  }

  finish(): void {
    this.report(this.total);
    this.throwIfCancelled();
  }

  throwIfCancelled(): void {
    this.task.signal?.throwIfAborted();
  }

  private async yieldNow(): Promise<void> {
    this.report(Math.min(this.done, this.total));
    await setImmediate();
    this.lastYield = process.uptime();
    this.throwIfCancelled();
  }

  private report(done: number): void {
    const { label, total, unit } = this;
    if (total > 0) this.task.onProgress?.({ type: 'progress', label, done, total, unit });
  }
}
