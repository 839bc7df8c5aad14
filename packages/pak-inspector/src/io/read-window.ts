import { cutShort, type ByteSource } from './byte-source.js';
import { KiB, MiB } from './limits.js';

const STEP = 2 * MiB;
// Space in front of the read-ahead bytes, into which the unused end of the previous window is copied.
const CARRY = 256 * KiB + 16;

/**
 * Turns many ascending reads into few, through reused buffers: a view is good until the next one.
 * It reads ahead while the caller works.
 */
export class ReadWindow {
  private readonly step: number;
  private buffer: Buffer = Buffer.alloc(0);
  private spare: Buffer = Buffer.alloc(0);
  private bytes: Buffer = Buffer.alloc(0);
  private start = 0;
  private ahead: Promise<number> | undefined;

  /** @param limit nothing is read ahead past this offset */
  constructor(
    private readonly source: ByteSource,
    private readonly limit = source.size,
  ) {
    this.step = Math.min(source.size, STEP);
  }

  readonly view = (offset: number, length: number): Buffer | Promise<Buffer> => {
    const from = offset - this.start;
    return from >= 0 && from + length <= this.bytes.length
      ? this.bytes.subarray(from, from + length)
      : this.move(offset, length);
  };

  /** Views of a whole range, in order. */
  async *pieces(offset = 0, length = this.source.size): AsyncGenerator<Buffer> {
    for (let at = offset; at < offset + length;) {
      const held = at >= this.start ? this.start + this.bytes.length - at : 0;
      const piece = await this.view(at, Math.min(held > 0 ? held : this.step || 1, offset + length - at));
      at += piece.length;
      yield piece;
    }
  }

  /** Waits for the read-ahead, so that the source can be released. */
  async settle(): Promise<void> {
    await this.ahead?.catch(() => 0);
    this.ahead = undefined;
  }

  private async move(offset: number, length: number): Promise<Buffer> {
    if (offset + length > this.source.size) throw cutShort(this.source.size, offset + length);
    if (this.ahead !== undefined) await this.takeAhead(this.ahead, offset);
    if (offset < this.start || offset + length > this.start + this.bytes.length)
      await this.load(offset, length);

    const end = this.start + this.bytes.length;
    if (offset + length > end) throw cutShort(end, offset + length);
    if (end < this.limit) {
      if (this.spare.length < CARRY + this.step) this.spare = Buffer.allocUnsafeSlow(CARRY + this.step);
      this.ahead = this.source.read(
        this.spare.subarray(CARRY, CARRY + Math.min(this.step, this.limit - end)),
        end,
      );
      this.ahead.catch(() => 0);
    }
    return this.bytes.subarray(offset - this.start, offset - this.start + length);
  }

  private async takeAhead(ahead: Promise<number>, offset: number): Promise<void> {
    this.ahead = undefined;
    const fresh = this.spare.subarray(CARRY, CARRY + (await ahead));
    const kept = this.keptFrom(offset);
    this.start += this.bytes.length - kept.length;
    if (kept.length > CARRY) {
      this.bytes = Buffer.concat([kept, fresh]);
      return;
    }
    kept.copy(this.spare, CARRY - kept.length);
    this.bytes = this.spare.subarray(CARRY - kept.length, CARRY + fresh.length);
    [this.buffer, this.spare] = [this.spare, this.buffer];
  }

  /** Bytes already held are kept, since going back in a compressed stream means starting it again. */
  private async load(offset: number, length: number): Promise<void> {
    const kept = this.keptFrom(offset);
    const size = Math.max(length, Math.min(this.step, this.limit - offset));
    if (this.buffer.length < size) this.buffer = Buffer.allocUnsafeSlow(size);
    kept.copy(this.buffer);
    const count = await this.source.read(this.buffer.subarray(kept.length, size), offset + kept.length);
    this.start = offset;
    this.bytes = this.buffer.subarray(0, kept.length + count);
  }

  private keptFrom(offset: number): Buffer {
    return this.bytes.subarray(offset < this.start ? this.bytes.length : offset - this.start);
  }
}
