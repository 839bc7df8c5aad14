import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';

const DRAIN_MS = 2000;

/** Waits for the last output of a program. A daemon that it left, such as Unreal's Zen server, can hold the pipe for ever. */
export async function drain(output: Readable): Promise<void> {
  await finished(output, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => output.destroy());
}
