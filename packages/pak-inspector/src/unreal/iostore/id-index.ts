import { i32 } from '@carla/kit';
import { free } from '../../io/free.js';

/**
 * A hash table from package ids to item numbers. An id is passed as an offset into a buffer, because a BigInt is far
 * slower.
 */
export class IdIndex {
  /** Each slot holds an item's number plus one, so that 0 means empty. */
  private readonly slots: Int32Array;
  /** The two halves of each item's id. */
  private readonly halves: Int32Array;

  constructor(items: number) {
    this.slots = new Int32Array(2 * items + 1);
    this.halves = new Int32Array(2 * items);
  }

  /** @returns false when an earlier item has this id, and keeps it */
  add(ids: Buffer, at: number, item: number): boolean {
    const slot = this.slotOf(ids, at);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = item + 1;
    this.halves[2 * item] = i32(ids, at);
    this.halves[2 * item + 1] = i32(ids, at + 4);
    return true;
  }

  find(ids: Buffer, at: number): number | undefined {
    const item = (this.slots[this.slotOf(ids, at)] ?? 0) - 1;
    return item < 0 ? undefined : item;
  }

  /** Gives back its memory. Nothing is found afterwards. */
  free(): void {
    free(this.slots, this.halves);
  }

  /**
   * The slot that holds an id, or the empty slot where it would go. An id is already a hash, so it is not hashed again.
   */
  private slotOf(ids: Buffer, at: number): number {
    const { slots, halves } = this;
    const low = i32(ids, at);
    const high = i32(ids, at + 4);
    for (let slot = ((low ^ high) >>> 1) % slots.length; ; slot = (slot + 1) % slots.length) {
      const item = (slots[slot] ?? 0) - 1;
      if (item < 0 || (halves[2 * item] === low && halves[2 * item + 1] === high)) return slot;
    }
  }
}
