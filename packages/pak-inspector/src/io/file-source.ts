import { closeSync, openSync, read, readSync } from 'node:fs';
import { promisify } from 'node:util';
import type { ByteSource } from './byte-source.js';
import { KiB } from './limits.js';

// Below this, the trip through the thread pool costs more than the read.
export const SYNCHRONOUS_READ = 256 * KiB;

const readAsync = promisify(read);

/** A file on disk, opened at the first read. */
export class FileSource implements ByteSource {
  private descriptor: number | undefined;
  private readonly pending = new Set<Promise<unknown>>();

  constructor(
    private readonly path: string,
    readonly size: number,
  ) {}

  get place(): ByteSource['place'] {
    return { path: this.path, offset: 0 };
  }

  async read(target: Buffer, offset: number): Promise<number> {
    const wanted = Math.min(target.length, this.size - offset);
    let filled = 0;
    while (filled < wanted) {
      const descriptor = (this.descriptor ??= openSync(this.path, 'r'));
      const length = wanted - filled;
      const count =
        length <= SYNCHRONOUS_READ
          ? readSync(descriptor, target, filled, length, offset + filled)
          : (await this.track(readAsync(descriptor, target, filled, length, offset + filled))).bytesRead;
      if (count === 0) break;
      filled += count;
    }
    return filled;
  }

  readNow(target: Buffer, offset: number, length: number): number {
    return readSync((this.descriptor ??= openSync(this.path, 'r')), target, 0, length, offset);
  }

  isFar(): boolean {
    return false;
  }

  async release(): Promise<void> {
    while (this.pending.size > 0) await Promise.allSettled(this.pending);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private track<T>(reading: Promise<T>): Promise<T> {
    const tracked = reading.finally(() => this.pending.delete(tracked));
    this.pending.add(tracked);
    return tracked;
  }
}
