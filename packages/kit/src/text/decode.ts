import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../errors.js';
import { isFile } from '../files/files.js';

const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** Decodes UTF-8, or UTF-16 when a byte order mark says so. The mark is left out of the text. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** {@link decodeText} for bytes that arrive in pieces, cut anywhere. Use either `write` or `toUtf8` on one stream. */
export class StreamDecoder {
  private head: Uint8Array = new Uint8Array();
  private decoder: InstanceType<typeof TextDecoder> | undefined;

  write(piece: Uint8Array): string {
    if (this.decoder) return this.decoder.decode(piece, { stream: true });
    return this.start(piece) ? this.write(this.head) : '';
  }

  /** Gives the same text as UTF-8 bytes. A piece that is UTF-8 already is not copied. */
  toUtf8(piece: Uint8Array): Uint8Array {
    if (this.decoder) return this.decoder.encoding === 'utf-8' ? piece : Buffer.from(this.write(piece));
    return this.start(piece) ? this.toUtf8(this.head) : new Uint8Array();
  }

  end(): string {
    return this.decoder?.decode() ?? decodeText(this.head);
  }

  /** The library needs two bytes to choose the encoding. Returns whether they have arrived. */
  private start(piece: Uint8Array): boolean {
    this.head = Buffer.concat([this.head, piece]);
    if (this.head.length >= 2) this.decoder = new TextDecoder(getBOMEncoding(this.head) ?? 'utf-8');
    return this.decoder !== undefined;
  }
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
