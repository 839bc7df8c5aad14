import { eachPiece, type Digestion } from '../io/digest.js';
import type { KeptRange } from '../io/kept-source.js';
import { MiB } from '../io/limits.js';

/** What to keep of a member while an archive streams past: all of it, as much of its end as fits, or nothing. */
export type TailPolicy = (path: string) => 'whole' | 'end' | undefined;

interface Tail {
  size: number;
  bytes: Buffer;
  mayShrink: boolean;
}

const WHOLE_BUDGET = 256 * MiB;
const ENDS_BUDGET = 64 * MiB;
const LONGEST_END = 32 * MiB;
// Counted on top of each size, so that a small file keeps a fair share beside a huge one.
const BASE_WEIGHT = 64 * MiB;

/**
 * Keeps the ends of members in memory, because containers and wheels have their indexes there. The ends share a memory
 * budget in proportion to their files' sizes. All shrink alike when it is full, so the order of the members does not
 * matter.
 */
export class Tails {
  private readonly byPosition = new Map<number, Tail>();
  private share = 1 / 4;
  private readonly held = { whole: 0, end: 0 };

  constructor(private readonly policy: TailPolicy) {}

  /** The digestion that keeps what the policy asks for, in a list that is empty when nothing is to be kept. */
  keep({ path, size, position }: { path: string; size: number; position: number }): Digestion<void>[] {
    const kind = size === 0 ? undefined : this.policy(path);
    if (kind === undefined || (kind === 'whole' && this.held.whole + size > WHOLE_BUDGET)) return [];
    while (kind === 'end' && this.held.end + this.allowance(size) > ENDS_BUDGET) this.shrink();
    const bytes = Buffer.allocUnsafeSlow(kind === 'end' ? this.allowance(size) : size);
    this.held[kind] += bytes.length;
    return [this.fill(position, { size, bytes, mayShrink: kind === 'end' })];
  }

  /** What is kept of one member, by its own offsets. */
  of(position: number): KeptRange[] {
    const tail = this.byPosition.get(position);
    return tail === undefined ? [] : [rangeOf(tail, 0)];
  }

  /** All that is kept, where a position is an offset in one stream. */
  all(): KeptRange[] {
    return [...this.byPosition].map(([position, tail]) => rangeOf(tail, position));
  }

  private *fill(position: number, tail: Tail): Digestion<void> {
    let filled = 0;
    yield* eachPiece(
      tail.size,
      (piece) => (filled += piece.copy(tail.bytes, filled)),
      tail.size - tail.bytes.length,
    );
    this.byPosition.set(position, tail);
  }

  private allowance(size: number): number {
    return Math.min(size, LONGEST_END, Math.floor(this.share * (size + BASE_WEIGHT)));
  }

  private shrink(): void {
    this.share *= 2 / 3;
    this.held.end = 0;
    for (const tail of this.byPosition.values()) {
      if (!tail.mayShrink) continue;
      const surplus = tail.bytes.length - this.allowance(tail.size);
      if (surplus > 0) tail.bytes = Buffer.from(tail.bytes.subarray(surplus));
      this.held.end += tail.bytes.length;
    }
  }
}

function rangeOf({ size, bytes }: Tail, position: number): KeptRange {
  return { start: position + size - bytes.length, end: position + size, bytes };
}
