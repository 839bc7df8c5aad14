import type { PieceReader } from '../map-file.js';

/** Where the waypoints of a cache lie, as a road id, a lane id and the bits of a 32-bit `s` for each. */
export type Places = Uint32Array;

/** What came of reading a cache in one layout. */
export type ParsedCache =
  | { outcome: 'whole'; places: Places; hasBrokenLink: boolean; extraBytes: number }
  | { outcome: 'cut' | 'too large' };

/** The most bytes of records that are read. Ids and places take less memory than that. */
export const MAX_CACHE_SIZE = 256 * 1024 * 1024;

// A record is an id, a place, two lists of ids that each start with a count, and a tail.
const [ROAD, LANE, S, NEXT_COUNT] = [8, 16, 20, 24];
const [ID, COUNT] = [8, 2];
// The tail is two neighbours' ids, a grid id, a junction flag and, after 0.9.12, a road option.
const JUNCTION_FLAG = 20;

/** A list of 32-bit words that grows. A 64-bit id takes two. */
class Words {
  private words = new Uint32Array(1024);
  private length = 0;

  /** Appends `count` little-endian words. */
  add(bytes: Buffer, offset: number, count: number): void {
    if (this.length + count > this.words.length) {
      const grown = new Uint32Array(2 * (this.length + count));
      grown.set(this.words);
      this.words = grown;
    }
    for (let word = 0; word < count; word++)
      this.words[this.length++] = bytes.readUInt32LE(offset + 4 * word);
  }

  all(): Uint32Array {
    return this.words.slice(0, this.length);
  }

  sortedIds(): BigUint64Array {
    return new BigUint64Array(this.words.buffer, 0, this.length / 2).sort();
  }
}

/**
 * Reads the records of a Traffic Manager cache, which has no magic, version or checksum.
 *
 * @param isOld whether to try the layout of 0.9.12. That is only a guess, which is dropped at the first odd record.
 */
export function createCacheParser(isOld: boolean): PieceReader<ParsedCache> {
  const tailSize = JUNCTION_FLAG + (isOld ? 1 : 2);
  const [ids, links, places] = [new Words(), new Words(), new Words()];
  let rest = Buffer.alloc(0);
  let missing: number | undefined;
  let size = 0;
  let extraBytes = 0;
  let isOdd = false;

  /** @returns where the record ends, or undefined if it has not all arrived */
  const readRecord = (start: number): number | undefined => {
    const listEnd = (at: number): number =>
      at + COUNT > rest.length ? Infinity : at + COUNT + ID * rest.readUInt16LE(at);
    const previous = listEnd(start + NEXT_COUNT);
    const tail = listEnd(previous);
    if (tail + tailSize > rest.length) return undefined;
    ids.add(rest, start, 2);
    for (const field of [ROAD, LANE, S]) places.add(rest, start + field, 1);
    links.add(rest, start + NEXT_COUNT + COUNT, (previous - start - NEXT_COUNT - COUNT) / 4);
    links.add(rest, previous + COUNT, (tail - previous - COUNT) / 4);
    for (const neighbour of [tail, tail + ID])
      if (rest.readBigUInt64LE(neighbour) !== 0n) links.add(rest, neighbour, 2);
    isOdd ||= isOld && rest.readUInt8(tail + JUNCTION_FLAG) > 1;
    return tail + tailSize;
  };

  return {
    write(piece) {
      if (isOdd || size > MAX_CACHE_SIZE) return false;
      if (missing === 0) {
        extraBytes += piece.length;
        return false;
      }
      size += piece.length;
      rest = Buffer.concat([rest, piece]);
      if (missing === undefined && rest.length < 4) return true;
      let at = missing === undefined ? 4 : 0;
      missing ??= rest.readUInt32LE(0);
      for (let end; missing > 0 && (end = readRecord(at)) !== undefined; missing--) at = end;
      rest = rest.subarray(at);
      if (missing === 0) extraBytes = rest.length;
      return true;
    },
    end() {
      if (isOdd || missing !== 0) return { outcome: size > MAX_CACHE_SIZE ? 'too large' : 'cut' };
      const hasBrokenLink = !holdsAll(ids.sortedIds(), links.sortedIds());
      return { outcome: 'whole', places: places.all(), hasBrokenLink, extraBytes };
    },
  };
}

function holdsAll(sorted: BigUint64Array, sortedWanted: BigUint64Array): boolean {
  let at = 0;
  return sortedWanted.every((id) => {
    while ((sorted[at] ?? id) < id) at++;
    return sorted[at] === id;
  });
}
