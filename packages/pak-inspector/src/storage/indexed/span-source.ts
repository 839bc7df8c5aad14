import { setImmediate } from 'node:timers/promises';
import type { Progress } from '@carla/kit';
import pLimit from 'p-limit';
import type { ByteSource } from '../../io/byte-source.js';
import { free } from '../../io/free.js';
import { MiB } from '../../io/limits.js';
import type { ArchiveIndex, Span } from './archive-index.js';
import { inflateSpan } from './inflate-span.js';

const MOST_AHEAD = 12;
// After this many spans are read in a row, a long run is assumed and reading ahead starts.
const RUN = 3;

/** The tar of an indexed archive, read by position. Long runs are inflated ahead, in Node's thread pool. */
export class SpanSource implements ByteSource {
  readonly size: number;
  /** Whether skipped spans are inflated too, which verifies the checksum of the whole archive. */
  isExhaustive = false;
  private readonly oneAtATime = pLimit(1);
  private readonly inFileOrder = pLimit(1);
  private readonly ahead = new Map<number, Promise<Buffer>>();
  private current = { number: -1, start: 0, bytes: Buffer.alloc(0) as Buffer };
  /** A header and its content, or two ranges of one file, often lie across a boundary. */
  private previous = this.current;
  private streak = 0;

  constructor(
    private readonly file: ByteSource,
    private readonly index: Omit<ArchiveIndex, 'members'>,
    private readonly progress: Progress,
  ) {
    this.size = index.tarSize;
    // Once glibc has freed a block this large, it keeps the pages of spans for reuse. It is never touched.
    free(Buffer.allocUnsafeSlow(16 * MiB));
  }

  read(target: Buffer, offset: number): Promise<number> {
    return this.oneAtATime(async () => {
      const wanted = Math.min(target.length, this.size - offset);
      let filled = 0;
      while (filled < wanted) {
        const number = Math.floor((offset + filled) / this.index.spanSize);
        if (number !== this.current.number && number !== this.previous.number) await this.moveTo(number);
        const { start, bytes } = number === this.current.number ? this.current : this.previous;
        filled += bytes.copy(target, filled, offset + filled - start);
      }
      return filled;
    });
  }

  peek(offset: number, length: number): Buffer | undefined {
    const { start, bytes } = this.current;
    const from = offset - start;
    return from >= 0 && from + length <= bytes.length ? bytes.subarray(from, from + length) : undefined;
  }

  isFar(): boolean {
    return false;
  }

  release(): Promise<void> {
    return this.oneAtATime(async () => {
      await Promise.allSettled(this.ahead.values());
      this.ahead.clear();
      // Spans that were dropped may still be reading the file.
      await this.inFileOrder(() => undefined);
    });
  }

  private async moveTo(wanted: number): Promise<void> {
    for (
      let number = this.isExhaustive ? Math.min(this.current.number + 1, wanted) : wanted;
      number <= wanted;
      number++
    ) {
      this.streak = number === this.current.number + 1 || this.ahead.has(number) ? this.streak + 1 : 0;
      for (const other of this.ahead.keys())
        if (other < number || this.streak === 0) this.ahead.delete(other);
      const inflating = this.ahead.get(number) ?? this.inflate(number);
      this.readAhead(number);
      const bytes = await inflating;
      // A span does not fill its memory, but shares it with nothing.
      if (this.previous.number >= 0) free(new Uint8Array(this.previous.bytes.buffer));
      [this.previous, this.current] = [this.current, { number, start: number * this.index.spanSize, bytes }];
      // Reads and inflations move on only in the event loop, which a run of ready spans would otherwise starve.
      await setImmediate();
      this.progress.throwIfCancelled();
    }
  }

  /** Reads ahead no further than the current run is long, so that at most half of the work can be wasted. */
  private readAhead(number: number): void {
    const depth = Math.min(MOST_AHEAD, this.isExhaustive ? Infinity : this.streak - RUN);
    for (let next = number + 1; next <= number + depth && next < this.index.spans.length; next++) {
      if (this.ahead.has(next)) continue;
      const inflating = this.inflate(next);
      // A failure is raised when the span is wanted; until then it must not count as unhandled.
      inflating.catch(() => undefined);
      this.ahead.set(next, inflating);
    }
  }

  private inflate(number: number): Promise<Buffer> {
    const span = this.index.spans[number] as Span;
    return inflateSpan(span, (target) => this.inFileOrder(() => this.file.read(target, span.offset)));
  }
}
