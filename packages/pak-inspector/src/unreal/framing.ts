import { u24BigEndian, u8 } from '@carla/kit';

/** What an index says about a block. */
export interface BlockSizes {
  storedSize: number;
  decodedSize: number;
}

const OODLE_QUANTUM = 256 * 1024;
const KRAKEN_FRAMED = new Set([6, 10, 12]);
const OTHERWISE_FRAMED = new Set([5, 11]);
const FILL = 0x07ffff;

/**
 * Judges a compressed block by its first five bytes, without decoding it.
 *
 * @param at where the block starts in `bytes`
 * @returns what is wrong, continuing "a block "; undefined when nothing is or it cannot be told
 */
export function framingFault(method: string, sizes: BlockSizes, bytes: Buffer, at = 0): string | undefined {
  const name = method.toLowerCase();
  if (name === 'oodle') return oodleFault(sizes, bytes, at);
  if (name !== 'zlib') return undefined;
  const header = u24BigEndian(bytes, at) >> 8;
  return sizes.storedSize > 2 && (header & 0x0f00) === 0x0800 && header % 31 === 0
    ? undefined
    : 'does not start as Zlib data does';
}

function oodleFault({ storedSize, decodedSize }: BlockSizes, bytes: Buffer, at: number): string | undefined {
  const notOodle = 'does not start as Oodle data does';
  if (storedSize < 3 || (u8(bytes, at) & 0x3f) !== 0x0c) return notOodle;
  const codec = u8(bytes, at + 1) & 0x7f;
  if (!KRAKEN_FRAMED.has(codec)) return OTHERWISE_FRAMED.has(codec) ? undefined : notOodle;

  const isRaw = (u8(bytes, at) & 0x40) !== 0;
  const framed = isRaw ? 2 + Math.min(decodedSize, OODLE_QUANTUM) : compressedQuantumSize(bytes, at);
  // Oodle splits a larger block into several parts, called quanta. Only the size of the first is known here.
  const fits = decodedSize > OODLE_QUANTUM ? framed <= storedSize : framed === storedSize;
  return fits ? undefined : `is framed as ${framed} bytes of Oodle data where the index has ${storedSize}`;
}

function compressedQuantumSize(bytes: Buffer, at: number): number {
  const sizeField = u24BigEndian(bytes, at + 2);
  if (sizeField === FILL) return 6;
  const checksum = (u8(bytes, at + 1) & 0x80) === 0 ? 0 : 3;
  return (sizeField & 0x3ffff) + 6 + checksum;
}
