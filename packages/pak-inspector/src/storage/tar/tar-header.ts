import { TAR_BLOCK } from '@carla/kit';

/** The fields of a tar header that matter here. node-tar decodes them all, in five times the time. */
export interface TarHeader {
  /** The type's letter. */
  flag: string;
  name: string;
  size: number;
  mode: number;
  /** When it was modified. */
  seconds: number;
  target: string;
}

const CHECKSUM = { start: 148, end: 156 };
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;

/** @returns `empty` for a block of zeros; undefined when the checksum or a number is wrong */
export function decodeTarHeader(block: Buffer): TarHeader | 'empty' | undefined {
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++) sum += block[at] ?? 0;
  if (sum === 0) return 'empty';
  for (let at = CHECKSUM.start; at < CHECKSUM.end; at++) sum += SPACE - (block[at] ?? 0);
  const size = numberAt(block, 124, 136);
  if (sum !== numberAt(block, CHECKSUM.start, CHECKSUM.end) || size < 0) return undefined;

  // GNU's own form, which has spaces after `ustar`, keeps other things where POSIX has a prefix.
  const prefix = textAt(block, 257, 263) === 'ustar' ? textAt(block, 345, 500) : '';
  return {
    flag: String.fromCharCode(block[156] ?? 0),
    name: prefix === '' ? textAt(block, 0, 100) : `${prefix}/${textAt(block, 0, 100)}`,
    size,
    mode: numberAt(block, 100, 108),
    seconds: numberAt(block, 136, 148),
    target: textAt(block, 157, 257),
  };
}

function textAt(block: Buffer, start: number, limit: number): string {
  let end = start;
  while (end < limit && block[end] !== 0) end++;
  return end === start ? '' : block.toString('utf8', start, end);
}

/** In octal or, when the first bit is set, in GNU's big-endian two's complement. */
function numberAt(block: Buffer, start: number, end: number): number {
  const first = block[start] ?? 0;
  let at = start;
  let value = 0;
  if (first >= 0x80) {
    for (value = (first << 25) >> 25; ++at < end;) value = value * 256 + (block[at] ?? 0);
    return value;
  }
  while (block[at] === SPACE) at++;
  for (let digit; at < end && (digit = (block[at] ?? 0) - DIGIT_ZERO) >= 0 && digit < 8; at++)
    value = value * 8 + digit;
  return value;
}
