import { createHash } from 'node:crypto';
import type { Progress } from '@carla/kit';
import type { ByteSource } from './byte-source.js';
import { MiB } from './limits.js';
import { ReadWindow } from './read-window.js';

/** A file that computes its SHA-256 while other code reads it, for as long as those reads are in order. */
export class HashedFile implements ByteSource {
  readonly size: number;
  readonly place: ByteSource['place'];
  readonly readNow: ByteSource['readNow'];
  private readonly hash = createHash('sha256');
  private hashed = 0;
  private digest: Promise<string> | undefined;

  /** @param isHashing false puts off all hashing until the result is asked for */
  constructor(
    private readonly file: ByteSource,
    private isHashing: boolean,
  ) {
    this.size = file.size;
    this.place = file.place;
    this.readNow = file.readNow?.bind(file);
  }

  async read(target: Buffer, offset: number): Promise<number> {
    const gap = offset - this.hashed;
    if (this.isHashing && gap > 0 && gap <= MiB) await this.read(Buffer.allocUnsafe(gap), this.hashed);
    const count = await this.file.read(target, offset);
    if (this.isHashing) this.take(target.subarray(0, count), offset);
    return count;
  }

  isFar(offset: number): boolean {
    return this.file.isFar(offset);
  }

  release(): Promise<void> {
    return this.file.release();
  }

  /** The SHA-256 in hex. Any bytes that were not hashed yet are read now. */
  sha256(progress: Progress): Promise<string> {
    return (this.digest ??= this.finish(progress));
  }

  private take(bytes: Buffer, offset: number): void {
    const known = this.hashed - offset;
    if (known < 0 || bytes.length <= known) return;
    this.hash.update(bytes.subarray(known));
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
