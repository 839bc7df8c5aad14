import { readFileSync } from 'node:fs';

/** A compressed block of a `.ucas`. */
export interface StoredBlock {
  offset: number;
  storedSize: number;
  size: number;
}

const HEADER_SIZE = 144;
const ROW_SIZE = 12;

/** The compressed blocks that a version 8 `.utoc` lists, in file order. */
export function compressedBlocks(utoc: string): StoredBlock[] {
  const bytes = readFileSync(utoc);
  const count = (at: number): number => bytes.readUInt32LE(at);
  const table = HEADER_SIZE + 22 * count(24) + 4 * (count(84) + count(96));
  return Array.from({ length: count(28) }, (_, number) => table + number * ROW_SIZE)
    .filter((at) => bytes[at + 11] !== 0)
    .map((at) => ({
      offset: bytes.readUIntLE(at, 5),
      storedSize: bytes.readUIntLE(at + 5, 3),
      size: bytes.readUIntLE(at + 8, 3),
    }));
}
