import type { NodeNames } from './graph.js';

const EMPTY = 0;

/**
 * Numbers package paths in the order met. Like Unreal, it ignores letter case. A walk asks about every
 * reference, and a `Map` of lower-case copies would be its largest cost.
 */
export class Names implements NodeNames {
  readonly paths: string[] = [];
  /** Pairs of a hash and a number plus one. At most half of them are in use. */
  private slots = new Int32Array(64);

  pathOf(node: number): string {
    return this.paths[node] ?? '';
  }

  find(path: string): number | undefined {
    const held = this.slots[this.slotOf(hashOf(path), path) + 1] ?? EMPTY;
    return held === EMPTY ? undefined : held - 1;
  }

  add(path: string): number {
    const hash = hashOf(path);
    const slot = this.slotOf(hash, path);
    const held = this.slots[slot + 1] ?? EMPTY;
    if (held !== EMPTY) return held - 1;
    const count = this.paths.push(path);
    this.slots[slot] = hash;
    this.slots[slot + 1] = count;
    if (4 * count > this.slots.length) this.grow();
    return count - 1;
  }

  /** Where the path is, or else where it would go. With no path, the first free place for the hash. */
  private slotOf(hash: number, path?: string): number {
    const { slots, paths } = this;
    const mask = slots.length - 2;
    for (let slot = (hash >>> 4) & mask; ; slot = (slot + 2) & mask) {
      const held = slots[slot + 1] ?? EMPTY;
      if (held === EMPTY) return slot;
      if (slots[slot] !== hash || path === undefined) continue;
      const other = paths[held - 1] ?? '';
      if (other === path || other.toLowerCase() === path.toLowerCase()) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      const held = old[from + 1] ?? EMPTY;
      if (held === EMPTY) continue;
      const hash = old[from] ?? 0;
      const slot = this.slotOf(hash);
      this.slots[slot] = hash;
      this.slots[slot + 1] = held;
    }
  }
}

/** FNV-1a, the same in any letter case. ASCII needs no copy for that. */
function hashOf(path: string, isLowered = false): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < path.length; at++) {
    const code = path.charCodeAt(at);
    if (code > 0x7f && !isLowered) return hashOf(path.toLowerCase(), true);
    hash = Math.imul(hash ^ (code | 0x20), 0x01000193);
  }
  return hash;
}
