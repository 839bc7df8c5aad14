import type { Digestion } from '../../io/digest.js';
import { damaged } from '../../io/faults.js';

/** A part of a file that is never all zeros, and its name for a message. */
export type Landmark = readonly [offset: number, length: number, name: string];

export function isZeros(bytes: Buffer): boolean {
  return bytes.every((byte) => byte === 0);
}

/** Finds a file that has its full size but was not written to its end, as an interrupted download leaves it. */
export function* requireLandmarks(size: number, landmarks: readonly Landmark[]): Digestion<void> {
  if (landmarks.some(([offset]) => offset >= size)) throw damaged('it is cut short');
  for (const [offset, length, name] of landmarks.toSorted(([a], [b]) => a - b))
    if (isZeros(yield [offset, length])) throw damaged(`it has only zeros where its ${name} should be`);
}
