import { damaged, type AssetError } from './error.js';

/** The little-endian number at `at`. The caller has checked the range. */
export function i32At(bytes: Uint8Array, at: number): number {
  return (
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24)
  );
}

/** Exact up to 2^53, which is past any real offset. */
export function i64At(bytes: Uint8Array, at: number): number {
  return (i32At(bytes, at) >>> 0) + i32At(bytes, at + 4) * 2 ** 32;
}

/** Reads a header's fields in turn, and never past the bytes that it was given. */
export class Cursor {
  readonly #bytes: Buffer;
  readonly #overrun: () => AssetError;
  position = 0;

  constructor(bytes: Buffer, position: number, overrun: () => AssetError = tableOverrun) {
    this.#bytes = bytes;
    this.#overrun = overrun;
    this.skip(position);
  }

  /** Moves on, and returns the position before. */
  skip(length: number): number {
    const start = this.position;
    if (length < 0) throw damaged('it holds a negative size');
    if (length > this.#bytes.length - start) throw this.#overrun();
    this.position += length;
    return start;
  }

  i32(): number {
    return i32At(this.#bytes, this.skip(4));
  }

  i64(): number {
    return i64At(this.#bytes, this.skip(8));
  }

  /** The count of a list whose items take at least `itemSize` bytes each. */
  count(itemSize: number): number {
    const count = this.i32();
    this.position = this.skip(count * itemSize);
    return count;
  }

  /** One-byte or, when the length is negative, UTF-16 characters, and a NUL. Returns how many. */
  skipString(): number {
    const length = this.i32();
    this.skip(length < 0 ? -2 * length : length);
    if (length !== 0 && this.#bytes[this.position - 1] !== 0) throw damaged('it holds a name with no end');
    return length;
  }

  string(): string {
    const start = this.position + 4;
    const length = this.skipString();
    return length < 0
      ? this.#bytes.toString('utf16le', start, this.position - 2)
      : this.#bytes.toString('latin1', start, this.position - 1);
  }
}

function tableOverrun(): AssetError {
  return damaged('a table runs past its end');
}
