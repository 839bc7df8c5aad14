import { setImmediate } from 'node:timers/promises';
import type { TaskOptions } from '@carla/report';

const BREATH_MS = 25;

/** Counts the work of a long job, which it also keeps cancellable and from starving the event loop. */
export class Progress {
  private done = 0;
  private lastBreath = performance.now();

  /** @param total bytes expected; 0 when unknown, and then no event is sent */
  constructor(
    private readonly task: TaskOptions,
    private readonly label = '',
    private readonly total = 0,
  ) {}

  /** Await the result. It is no promise between breaths, which keeps tight loops cheap. */
  advance(bytes = 0): Promise<void> | undefined {
    this.done += bytes;
    return performance.now() - this.lastBreath < BREATH_MS ? undefined : this.breathe();
  }

  finish(): void {
    this.report(this.total);
    this.throwIfCancelled();
  }

  throwIfCancelled(): void {
    this.task.signal?.throwIfAborted();
  }

  private async breathe(): Promise<void> {
    this.report(Math.min(this.done, this.total));
    await setImmediate();
    this.lastBreath = performance.now();
    this.throwIfCancelled();
  }

  private report(done: number): void {
    const { label, total } = this;
    if (total > 0) this.task.onProgress?.({ type: 'progress', label, done, total, unit: 'bytes' });
  }
}
