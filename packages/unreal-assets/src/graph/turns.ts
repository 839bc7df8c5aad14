import { setImmediate } from 'node:timers/promises';

const TURN_MILLISECONDS = 50;

/** Keeps a long loop from holding up the event loop, and with it the handler that would cancel the loop. */
export class Turns {
  private end = performance.now() + TURN_MILLISECONDS;

  constructor(private readonly signal: AbortSignal | undefined) {}

  get isOver(): boolean {
    return performance.now() >= this.end;
  }

  async next(): Promise<void> {
    await setImmediate();
    this.signal?.throwIfAborted();
    this.end = performance.now() + TURN_MILLISECONDS;
  }
}
