import { firstWhere } from '@carla/kit';
import pLimit from 'p-limit';
import type { ByteSource } from './byte-source.js';
import { MiB } from './limits.js';

/** Bytes that are held, or that will be once a read comes by. */
export interface KeptRange {
  start: number;
  end: number;
  bytes?: Buffer;
}

const EXPECTED_BUDGET = 128 * MiB;

/** A compressed stream with some of its ranges in memory, so that reading those never means going back. */
export class KeptSource implements ByteSource {
  readonly size: number;
  private readonly oneAtATime = pLimit(1);
  private budget = EXPECTED_BUDGET;
  /** No range before this one is still to be fetched. */
  private firstPending = Infinity;

  /** @param ranges in ascending order, and apart */
  constructor(
    private readonly source: ByteSource,
    private readonly ranges: KeptRange[],
  ) {
    this.size = source.size;
  }

  read(target: Buffer, offset: number): Promise<number> {
    return this.oneAtATime(async () => {
      let filled = 0;
      for (let count = 1; count > 0 && filled < target.length; filled += count)
        count = await this.readSome(target.subarray(filled), offset + filled);
      return filled;
    });
  }

  expect(offset: number, length: number): void {
    const number = this.firstEndingAfter(offset);
    const end = Math.min(offset + length, this.ranges[number]?.start ?? Infinity);
    if (end <= offset || end - offset > this.budget) return;
    this.budget -= end - offset;
    this.ranges.splice(number, 0, { start: offset, end });
    this.firstPending = Math.min(this.firstPending, number);
  }

  isFar(offset: number): boolean {
    const range = this.ranges[this.firstEndingAfter(offset)];
    return range?.bytes === undefined || range.start > offset;
  }

  release(): Promise<void> {
    return this.oneAtATime(() => this.source.release());
  }

  private async readSome(target: Buffer, offset: number): Promise<number> {
    const range = this.ranges[this.firstEndingAfter(offset)];
    if (this.isFar(offset)) await this.fetchUpTo(offset);
    if (range?.bytes !== undefined && range.start <= offset)
      return range.bytes.subarray(offset - range.start).copy(target);
    return this.source.read(target.subarray(0, (range?.start ?? Infinity) - offset), offset);
  }

  private async fetchUpTo(offset: number): Promise<void> {
    for (let range; (range = this.ranges[this.firstPending]) && range.start <= offset; this.firstPending++) {
      if (range.bytes !== undefined) continue;
      const bytes = Buffer.allocUnsafe(range.end - range.start);
      range.bytes = bytes.subarray(0, await this.source.read(bytes, range.start));
    }
  }

  private firstEndingAfter(offset: number): number {
    return firstWhere(this.ranges, ({ end }) => end > offset);
  }
}
