import { free } from '../../io/free.js';
import { HashIndex } from '../../io/hash-index.js';
import { i32 } from '../../io/numbers.js';

/** Finds items, numbered from 0, by package id. An id is given as its place in some bytes: a BigInt is far slower. */
export class IdIndex {
  /** An id is a hash already, so its lower half serves as one. */
  private readonly byLowerHalf: HashIndex;
  private readonly upperHalves: Int32Array;

  constructor(items: number) {
    this.byLowerHalf = new HashIndex(items);
    this.upperHalves = new Int32Array(items);
  }

  /** Of items with one id, the first stays. */
  add(ids: Buffer, at: number, item: number): void {
    if (this.find(ids, at) !== undefined) return;
    this.byLowerHalf.add(i32(ids, at), item);
    this.upperHalves[item] = i32(ids, at + 4);
  }

  find(ids: Buffer, at: number): number | undefined {
    return this.byLowerHalf.find(i32(ids, at), (item) => this.upperHalves[item] === i32(ids, at + 4));
  }

  /** Gives back its memory. Nothing is found afterwards. */
  free(): void {
    this.byLowerHalf.free();
    free(this.upperHalves);
  }
}
