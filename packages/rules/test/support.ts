import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const readCase = (name) => readFileSync(join(import.meta.dirname, 'cases/roads', name));

/** What CARLA's loader does with each file, and the status that follows from it. */
export const CASES = JSON.parse(readCase('expected.json').toString());

export function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
