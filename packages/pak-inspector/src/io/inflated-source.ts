import { on } from 'node:events';
import type { Transform } from 'node:stream';
import { createGunzip, createInflateRaw } from 'node:zlib';
import type { Progress } from '@carla/kit';
import { isSystemError, PackagingError } from '@carla/report';
import pLimit from 'p-limit';
import type { ByteSource } from './byte-source.js';
import { damaged, reasonOf } from './faults.js';
import { free } from './free.js';
import { MiB } from './limits.js';
import { ReadWindow } from './read-window.js';

const PIECE_SIZE = MiB;

interface Pass {
  inflater: Transform;
  window: ReadWindow;
  pieces: AsyncIterator<unknown[]>;
  piece: Buffer;
  /** Offset of `piece` in the inflated bytes. */
  start: number;
}

/** A gzip or deflate stream, read by position. Going back inflates it again from its start. */
export class InflatedSource implements ByteSource {
  private pass: Pass | undefined;
  private readonly oneAtATime = pLimit(1);

  /** @param progress is advanced by the compressed bytes taken in */
  constructor(
    private readonly compressed: ByteSource,
    private readonly format: 'gzip' | 'deflate',
    public progress: Progress,
    readonly size = Infinity,
  ) {}

  read(target: Buffer, offset: number): Promise<number> {
    return this.oneAtATime(() => this.fill(target, offset));
  }

  peek(offset: number, length: number): Buffer | undefined {
    const from = offset - (this.pass?.start ?? 0);
    const piece = this.pass?.piece;
    return piece && from >= 0 && from + length <= piece.length
      ? piece.subarray(from, from + length)
      : undefined;
  }

  isFar(): boolean {
    return true;
  }

  release(): Promise<void> {
    return this.oneAtATime(() => this.stop());
  }

  private async fill(target: Buffer, offset: number): Promise<number> {
    if (target.length === 0) return 0;
    if (this.pass !== undefined && offset < this.pass.start) await this.stop();
    const pass = (this.pass ??= this.begin());
    let filled = 0;
    for (;;) {
      const from = offset + filled - pass.start;
      if (from < pass.piece.length) filled += pass.piece.copy(target, filled, from);
      if (filled === target.length || !(await this.advance(pass))) return filled;
    }
  }

  private async advance(pass: Pass): Promise<boolean> {
    try {
      const next = await pass.pieces.next();
      if (next.done === true) return false;
      pass.start += pass.piece.length;
      const { buffer } = pass.piece;
      pass.piece = next.value[0] as Buffer;
      // Left to the garbage collector, the pieces would cost half as much time again. Several can share their memory.
      if (buffer !== pass.piece.buffer && buffer.byteLength === PIECE_SIZE) free(new Uint8Array(buffer));
    } catch (error) {
      await this.stop();
      this.progress.throwIfCancelled();
      throw explain(error, this.format);
    }
    await this.progress.advance();
    return true;
  }

  private begin(): Pass {
    const inflater = (this.format === 'gzip' ? createGunzip : createInflateRaw)({ chunkSize: PIECE_SIZE });
    const window = new ReadWindow(this.compressed);
    // The iterator stops listening after the first error, and a second must not be unhandled.
    inflater.on('error', () => undefined);
    const pieces = on(inflater, 'data', { close: ['end'], highWaterMark: 4 });
    this.feed(inflater, window).catch((error: unknown) => inflater.destroy(error as Error));
    return { inflater, window, pieces, piece: Buffer.alloc(0), start: 0 };
  }

  private async feed(inflater: Transform, window: ReadWindow): Promise<void> {
    for await (const piece of window.pieces()) {
      await new Promise((resolve) => inflater.write(piece, resolve));
      await this.progress.advance(piece.length);
      if (inflater.destroyed) return;
    }
    inflater.end();
  }

  private async stop(): Promise<void> {
    const { pass } = this;
    this.pass = undefined;
    pass?.inflater.destroy();
    await pass?.window.settle();
  }
}

function explain(error: unknown, format: string): unknown {
  if (error instanceof PackagingError || isSystemError(error)) return error;
  const reason = reasonOf(error);
  if (reason === 'unexpected end of file')
    return damaged(`it is cut short: the ${format} stream has no end`, error);
  if (reason === 'incorrect data check') return damaged('its gzip checksum is wrong', error);
  return damaged(`its ${format} stream is damaged (${reason})`, error);
}
