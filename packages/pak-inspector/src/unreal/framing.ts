const OODLE_QUANTUM = 256 * 1024;
const KRAKEN_FRAMED = new Set([6, 10, 12]);
const OTHERWISE_FRAMED = new Set([5, 11]);
const FILL = 0x07ffff;

/**
 * Judges a compressed block by its first bytes, without decoding it.
 *
 * @param head the block's first 8 bytes or more, or all of a shorter one
 * @returns what is wrong, continuing "a block "; undefined when nothing is or it cannot be told
 */
export function framingFault(
  method: string,
  head: Buffer,
  storedSize: number,
  decodedSize: number,
): string | undefined {
  switch (method.toLowerCase()) {
    case 'oodle':
      return oodleFault(head, storedSize, decodedSize);
    case 'zlib':
      return storedSize > 2 && (head.readUInt8(0) & 0x0f) === 8 && head.readUInt16BE(0) % 31 === 0
        ? undefined
        : 'does not start as Zlib data does';
    default:
      return undefined;
  }
}

function oodleFault(head: Buffer, storedSize: number, decodedSize: number): string | undefined {
  const notOodle = 'does not start as Oodle data does';
  if (storedSize < 3 || (head.readUInt8(0) & 0x3f) !== 0x0c) return notOodle;
  const codec = head.readUInt8(1) & 0x7f;
  if (OTHERWISE_FRAMED.has(codec)) return undefined;
  const isRaw = (head.readUInt8(0) & 0x40) !== 0;
  if (!KRAKEN_FRAMED.has(codec) || (!isRaw && storedSize < 6)) return notOodle;

  const framed = isRaw ? 2 + Math.min(decodedSize, OODLE_QUANTUM) : compressedQuantumSize(head);
  // A larger block holds several quanta, of which only the first is in view.
  const fits = decodedSize > OODLE_QUANTUM ? framed <= storedSize : framed === storedSize;
  return fits ? undefined : `is framed as ${framed} bytes of Oodle data where the index has ${storedSize}`;
}

function compressedQuantumSize(head: Buffer): number {
  const sizeField = head.readUIntBE(2, 3);
  if (sizeField === FILL) return 6;
  const checksum = (head.readUInt8(1) & 0x80) === 0 ? 0 : 3;
  return (sizeField & 0x3ffff) + 6 + checksum;
}
