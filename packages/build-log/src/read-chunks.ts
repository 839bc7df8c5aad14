import type { TaskOptions } from '@carla/report';
import { open } from 'node:fs/promises';
import { addAbortSignal, Readable } from 'node:stream';

const READ_SIZE = 1 << 20;

/** The bytes of a file or a stream. A chunk is valid only until the next one is asked for. */
export async function* readChunks(
  source: string | AsyncIterable<Uint8Array>,
  options: TaskOptions,
): AsyncGenerator<Uint8Array> {
  if (typeof source === 'string') {
    yield* readFile(source, options);
    return;
  }
  // A stream that has gone quiet must not hold up cancellation.
  const { signal } = options;
  for await (const chunk of signal && source instanceof Readable ? addAbortSignal(signal, source) : source) {
    signal?.throwIfAborted();
    yield chunk as Uint8Array;
  }
}

async function* readFile(path: string, { signal, onProgress }: TaskOptions): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const buffer = Buffer.allocUnsafe(READ_SIZE);
    for (let done = 0; ;) {
      signal?.throwIfAborted();
      const { bytesRead } = await file.read(buffer, 0, READ_SIZE, null);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
      done += bytesRead;
      onProgress?.({ type: 'progress', label: 'log', done, total: Math.max(size, done), unit: 'bytes' });
    }
  } finally {
    await file.close();
  }
}
