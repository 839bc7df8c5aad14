import { crc32, inflateRawSync, type ZlibOptions } from 'node:zlib';
import type { Progress } from '@carla/kit';
import pLimit from 'p-limit';
import { cutShort, type ByteSource } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { free } from '../../io/free.js';
import { KiB, MiB } from '../../io/limits.js';
import { Threads } from '../../io/threads.js';
import type { ArchiveIndex, Span } from './archive-index.js';

/** One span to inflate. */
export interface InflateTask {
  input: Uint8Array<ArrayBuffer>;
  options: ZlibOptions;
  checksumBefore: number;
}

/** What zlib gives when it is asked for `info`. */
export interface ZlibResult {
  buffer: Buffer<ArrayBuffer>;
  engine: { bytesWritten: number };
}

interface Inflated {
  bytes: Uint8Array;
  /** How much of the input the stream took. */
  used: number;
  checksum: number;
}

// An empty last block. It ends the stream only if the span stops between two blocks, as the next span needs.
const STREAM_END = Buffer.of(1, 0, 0, 0xff, 0xff);
const SPANS_PER_THREAD = 4;
const AHEAD_PER_THREAD = 3;
// After this many spans are read in a row, a long run is assumed and reading ahead starts.
const RUN = 3;

/** The tar of an indexed archive, read by position. Long runs are inflated ahead, on all cores. */
export class SpanSource implements ByteSource {
  readonly size: number;
  /** Whether skipped spans are inflated too, which verifies the checksum of the whole archive. */
  isExhaustive = false;
  private readonly threads: Threads<InflateTask, Inflated>;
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
    this.threads = new Threads(
      new URL('./inflate.worker.js', import.meta.url),
      index.spans.length / SPANS_PER_THREAD,
    );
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
      await this.inFileOrder(() => this.threads.close());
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
      // A worker can fail for reasons of its own, so the main thread retries before it calls the archive damaged.
      const here = (): Promise<Buffer> => this.inflate(number, inflateHere);
      const inflating = this.ahead.get(number)?.catch(here) ?? here();
      this.readAhead(number);
      const bytes = await inflating;
      // A span does not fill its memory, but shares it with nothing.
      if (this.previous.number >= 0) free(new Uint8Array(this.previous.bytes.buffer));
      [this.previous, this.current] = [this.current, { number, start: number * this.index.spanSize, bytes }];
      await this.progress.advance();
    }
  }

  /** Reads ahead no further than the current run is long, so that at most half of the work can be wasted. */
  private readAhead(number: number): void {
    const depth = Math.min(
      this.threads.count * AHEAD_PER_THREAD,
      this.isExhaustive ? Infinity : this.streak - RUN,
    );
    for (let next = number + 1; next <= number + depth && next < this.index.spans.length; next++) {
      if (this.ahead.has(next)) continue;
      const inflating = this.inflate(next, (task) => this.threads.run(task, [task.input.buffer]));
      // A failure is raised when the span is wanted; until then it must not count as unhandled.
      inflating.catch(() => undefined);
      this.ahead.set(next, inflating);
    }
  }

  private async inflate(
    number: number,
    run: (task: InflateTask) => Promise<Inflated> | Inflated,
  ): Promise<Buffer> {
    const { offset, length, size, checksumBefore, checksum } = this.index.spans[number] as Span;
    const input = Buffer.allocUnsafeSlow(length + STREAM_END.length);
    const count = await this.inFileOrder(() => this.file.read(input.subarray(0, length), offset));
    if (count < length) throw cutShort(offset + count, offset + length);
    STREAM_END.copy(input, length);

    const fault = (cause?: unknown): Error =>
      damaged(`the archive's gzip stream is damaged after byte ${offset}`, cause);
    // One piece of output, too large to come from Node's pool, from which it could not be moved.
    const options = { info: true, chunkSize: size + 8 * KiB, maxOutputLength: size };
    let inflated: Inflated;
    try {
      inflated = await run({ input, options, checksumBefore });
    } catch (error) {
      throw fault(error);
    }
    const { bytes, used } = inflated;
    if (bytes.length !== size || used !== length + STREAM_END.length || inflated.checksum !== checksum)
      throw fault();
    return Buffer.from(bytes.buffer, bytes.byteOffset, size);
  }
}

function inflateHere({ input, options, checksumBefore }: InflateTask): Inflated {
  const { buffer: bytes, engine } = inflateRawSync(input, options) as unknown as ZlibResult;
  return { bytes, used: engine.bytesWritten, checksum: crc32(bytes, checksumBefore) };
}
