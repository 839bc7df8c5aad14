import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../errors.js';
import { isFile } from '../files/files.js';

const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** Decodes UTF-8, or UTF-16 when a byte order mark says so. The mark is left out of the text. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** The text of a configuration file or script, or undefined when there is no such file. */
export function readText(path: string): string | undefined {
  if (!isFile(path)) return undefined;
  if (statSync(path).size > MAX_TEXT_BYTES) {
    const message = `${path} is over 16 MiB, too large for a file of its kind.`;
    throw new Refusal('limit-exceeded', message, 'Restore it from git.');
  }
  const text = decodeText(readFileSync(path));
  if (text.includes('\0')) {
    const message = `${path} is not text; it may have been saved as UTF-16 without a byte order mark.`;
    throw new Refusal('unknown-input', message, 'Save it as UTF-8.');
  }
  return text;
}
