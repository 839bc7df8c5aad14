import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFault, orRefusal, ServerFault } from './fault.js';
import type { Simulator } from './simulator.js';

const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 250;
const FIRST_FRAME_PAUSE_MS = 100;

/** Waits for an episode, other than `previous`. */
export function waitForEpisode(simulator: Simulator, previous?: bigint): Promise<bigint> {
  const failure = previous === undefined ? 'started no episode' : 'started no new episode';
  return poll(failure, simulator.signal, async () => {
    const id = await simulator.episodeId();
    if (id !== previous) return id;
    // A synchronous server gets to the load only when it is given frames.
    if (id !== undefined && (await orRefusal(simulator.isSynchronous())) === true) await simulator.tick();
    return undefined;
  });
}

/** Waits for the frame counter to rise. Cues are few, since a server from before 1.0 keeps them for later. */
export async function waitForFrames(simulator: Simulator): Promise<void> {
  const first = await simulator.tick();
  await pause(FIRST_FRAME_PAUSE_MS, simulator.signal);
  await poll('did not advance a frame', simulator.signal, async () =>
    (await simulator.tick()) > first ? true : undefined,
  );
}

/**
 * Asks until there is an answer.
 *
 * @param failure what to say of the server if `signal` fires first
 */
export async function poll<T>(
  failure: string,
  signal: AbortSignal,
  ask: () => Promise<T | undefined> | T | undefined,
): Promise<T> {
  try {
    for (let wait = FIRST_PAUSE_MS; !signal.aborted; wait = Math.min(wait * 1.3, LONGEST_PAUSE_MS)) {
      const answer = await ask();
      if (answer !== undefined) return answer;
      await pause(wait, signal);
    }
  } catch (error) {
    if (!isFault(error, 'late')) throw error;
  }
  throw new ServerFault('late', failure);
}

/** Sleeps, until `signal` at the latest. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}

export async function until(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
