import { free } from './free.js';

/**
 * Finds items, numbered from 0, by the hash of a key that the caller keeps. For a million paths it takes 10 MB,
 * where a `Map` takes more than ten times that.
 */
export class HashIndex {
  /** Each slot holds an item's number plus one, so that 0 means empty. */
  private readonly slots: Int32Array;
  private readonly hashes: Int32Array;

  constructor(items: number) {
    this.slots = new Int32Array(Math.ceil(items * 1.5) + 1);
    this.hashes = new Int32Array(items);
  }

  add(hash: number, item: number): void {
    let slot = (hash >>> 1) % this.slots.length;
    while (this.slots[slot] !== 0) slot = (slot + 1) % this.slots.length;
    this.slots[slot] = item + 1;
    this.hashes[item] = hash;
  }

  /** The first item that was added with this hash and that `isWanted`. */
  find(hash: number, isWanted: (item: number) => boolean): number | undefined {
    for (let slot = (hash >>> 1) % this.slots.length; ; slot = (slot + 1) % this.slots.length) {
      const item = (this.slots[slot] ?? 0) - 1;
      if (item < 0) return undefined;
      if (this.hashes[item] === (hash | 0) && isWanted(item)) return item;
    }
  }

  /** Gives back its memory. Nothing is found afterwards. */
  free(): void {
    free(this.slots, this.hashes);
  }
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
