/**
 * Finds numbered items by the hash of a key that the caller keeps. For a million paths it takes 16 MB, where
 * a `Map` takes ten times that.
 */
export class HashIndex {
  /** Pairs of a hash and its item plus one. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(capacity: number) {
    const length = 2 ** Math.ceil(Math.log2(capacity * 1.5 + 2));
    this.slots = new Int32Array(2 * length);
    this.mask = length - 1;
  }

  add(hash: number, item: number): void {
    let slot = hash & this.mask;
    while (this.slots[2 * slot + 1] !== 0) slot = (slot + 1) & this.mask;
    this.slots[2 * slot] = hash;
    this.slots[2 * slot + 1] = item + 1;
  }

  /** The first item that was added with this hash and that `isWanted`. */
  find(hash: number, isWanted: (item: number) => boolean): number | undefined {
    for (let slot = hash & this.mask; ; slot = (slot + 1) & this.mask) {
      const item = (this.slots[2 * slot + 1] ?? 0) - 1;
      if (item < 0) return undefined;
      if (this.slots[2 * slot] === (hash | 0) && isWanted(item)) return item;
    }
  }
}

/** FNV-1a, with its high bits folded into the low ones, which choose the slot. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
