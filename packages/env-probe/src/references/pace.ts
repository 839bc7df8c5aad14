import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MILLISECONDS = 50;

/** Does synchronous work on each item, pausing now and then so that a signal can be handled. */
export async function eachInTurns<T>(
  items: Iterable<T>,
  signal: AbortSignal | undefined,
  work: (item: T) => void,
  onTurn?: () => void,
): Promise<void> {
  let turnEnds = performance.now() + TURN_MILLISECONDS;
  for (const item of items) {
    signal?.throwIfAborted();
    work(item);
    if (performance.now() < turnEnds) continue;
    onTurn?.();
    await nextTurn();
    turnEnds = performance.now() + TURN_MILLISECONDS;
  }
}
