import { createHash } from 'node:crypto';
import type { Progress } from '@carla/kit';
import { FileSource } from './file-source.js';
import { MiB } from './limits.js';
import { ReadWindow } from './read-window.js';

/** A file whose SHA-256 is taken from the reads that others make, as far as they go through it in order. */
export class HashedFile extends FileSource {
  private readonly hash = createHash('sha256');
  private hashed = 0;
  private digest: Promise<string> | undefined;

  /** @param isHashing false puts off all hashing until the result is asked for */
  constructor(
    path: string,
    size: number,
    private isHashing: boolean,
  ) {
    super(path, size);
  }

  override async read(target: Buffer, offset: number): Promise<number> {
    const count = await super.read(target, offset);
    if (this.isHashing) this.take(target.subarray(0, count), offset);
    return count;
  }

  /** In hex. It reads what has not been read. */
  sha256(progress: Progress): Promise<string> {
    return (this.digest ??= this.finish(progress));
  }

  private take(bytes: Buffer, offset: number): void {
    const gap = offset - this.hashed;
    if (gap > MiB || bytes.length <= -gap) return;
    if (gap > 0) {
      const skipped = Buffer.allocUnsafe(gap);
      this.hash.update(skipped.subarray(0, this.readNow(skipped, this.hashed, gap)));
    }
    this.hash.update(bytes.subarray(Math.max(0, -gap)));
    this.hashed = offset + bytes.length;
  }

  private async finish(progress: Progress): Promise<string> {
    this.isHashing = false;
    const window = new ReadWindow(this);
    try {
      await progress.advance(this.hashed);
      for await (const piece of window.pieces(this.hashed, this.size - this.hashed)) {
        this.hash.update(piece);
        await progress.advance(piece.length);
      }
    } finally {
      await window.settle();
      await this.release();
    }
    return this.hash.digest('hex');
  }
}
