import { createHash } from 'node:crypto';
import type { Progress } from './progress.js';

/** The hash of some bytes, in hex. Each piece is used before the next is asked for, so they may share one buffer. */
export async function hashPieces(
  algorithm: 'sha1' | 'sha256',
  pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  progress?: Pick<Progress, 'advance'>,
): Promise<string> {
  const hash = createHash(algorithm);
  for await (const piece of pieces) {
    hash.update(piece);
    await progress?.advance(piece.length);
  }
  return hash.digest('hex');
}
