import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { isSystemError, PackagingError } from '@carla/report';

/** Writes results piece by piece, and throws if they did not arrive. A reader that has left, as `| head` does, is no fault. */
export async function writeOut(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  for await (const piece of pieces) {
    try {
      await write(piece);
    } catch (cause) {
      if (!isSystemError(cause)) throw cause;
      if (cause.code === 'EPIPE') return;
      throw new PackagingError('io', `Standard output cannot be written: ${cause.message}`, {
        fix: 'Free some space, or send it elsewhere, and run again.',
        cause,
      });
    }
  }
}

async function write(piece: string | Uint8Array): Promise<void> {
  // Node's own stream on a file does not notice a write that a full disk cut short.
  if (!((process.stdout as unknown) instanceof Socket)) {
    writeFileSync(process.stdout.fd, piece);
    return;
  }
  await new Promise<void>((resolve, reject) => {
    process.stdout.write(piece, (error) => (error ? reject(error) : resolve()));
  });
}
