import type { PackagingError } from '@carla/report';
import { damaged } from '../../io/faults.js';
import { KiB } from '../../io/limits.js';
import { isZeros } from './zeros.js';

/** The headers of a program lie within this many bytes of its start. */
export const PROGRAM_HEAD = 16 * KiB;

const OTHER_FORMATS: [start: RegExp, name: string][] = [
  [/^.ELF/, 'a Linux program'],
  [/^MZ/, 'a Windows program'],
  [/^(?:\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe)/, 'a macOS program'],
  [/^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|\?xml)/i, 'a web page'],
];

/** The error for a file that does not start as `expected` does. It says what the file is instead, if that is known. */
export function wrongFormat(head: Buffer, expected: string): PackagingError {
  if (isZeros(head)) return damaged(head.length === 0 ? 'it is empty' : 'it starts with nothing but zeros');
  const start = head.toString('latin1', 0, 256);
  const name = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  return damaged(name === undefined ? `it is not ${expected}` : `it is ${name}, not ${expected}`);
}

export function wrongProcessor(name = 'another processor'): PackagingError {
  return damaged(`it is built for ${name}, and CARLA runs on x86-64`);
}

export function isScript(head: Buffer): boolean {
  return head.toString('latin1', 0, 2) === '#!';
}
