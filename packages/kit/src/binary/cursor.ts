import { u32, u8 } from './numbers.js';

/** Reads Unreal's little-endian serialization. Every length is checked against the bytes present. */
export abstract class Cursor {
  constructor(
    readonly buffer: Buffer,
    public position = 0,
  ) {}

  /** The error for damaged bytes. `predicate` completes a sentence about them, such as `holds a negative size`. */
  abstract fault(predicate: string): Error;

  get remaining(): number {
    return this.buffer.length - this.position;
  }

  u8(): number {
    return u8(this.buffer, this.skip(1));
  }

  u32(): number {
    return u32(this.buffer, this.skip(4));
  }

  i32(): number {
    return this.u32() | 0;
  }

  /** Exact up to 2^53, which is past any real size, so a larger value still fails every range check. */
  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }

  bytes(length: number): Buffer {
    const start = this.skip(length);
    return this.buffer.subarray(start, start + length);
  }

  text(length: number, encoding: BufferEncoding): string {
    const start = this.skip(length);
    return this.buffer.toString(encoding, start, start + length);
  }

  /**
   * Moves past an `FString`: one-byte or, when the length is negative, UTF-16 characters, and a NUL.
   * Returns that length.
   */
  skipString(): number {
    const length = this.i32();
    this.skip(length < 0 ? -2 * length : length);
    const { buffer, position } = this;
    if ((length !== 0 && buffer[position - 1] !== 0) || (length < 0 && buffer[position - 2] !== 0))
      throw this.fault('holds a name with no end');
    return length;
  }

  string(): string {
    const start = this.position + 4;
    return this.skipString() < 0
      ? this.buffer.toString('utf16le', start, this.position - 2)
      : this.buffer.toString('latin1', start, this.position - 1);
  }

  /** The count of a list whose items take at least `itemSize` bytes each. */
  count(itemSize: number): number {
    const count = this.u32();
    if (count * itemSize > this.remaining) {
      throw this.fault(`claims ${count} items where ${this.remaining} bytes are left`);
    }
    return count;
  }

  /** A list whose items take at least `itemSize` bytes each. */
  items<T>(itemSize: number, readItem: () => T, count = this.count(itemSize)): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  }

  /** The bytes of a list of fixed-size items. */
  list(itemSize: number): Buffer {
    return this.bytes(this.count(itemSize) * itemSize);
  }

  /** Moves past some bytes, and returns where they start. */
  skip(length: number): number {
    if (length < 0) throw this.fault('holds a negative size');
    if (length > this.remaining) throw this.overrun(length);
    this.position += length;
    return this.position - length;
  }

  protected overrun(length: number): Error {
    return this.fault(`ends after ${this.buffer.length} bytes, where ${this.position + length} are needed`);
  }
}
