import { damaged } from './faults.js';
import { u32, u8 } from './numbers.js';

/** Reads Unreal's little-endian serialization. Every length is checked against the bytes present. */
export class ByteReader {
  /** @param subject names the bytes in messages, such as `its index` */
  constructor(
    readonly buffer: Buffer,
    private readonly subject: string,
    public position = 0,
  ) {}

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

  /** An `FString`: one-byte or, when the length is negative, UTF-16 characters and a NUL. */
  string(): string {
    const length = this.i32();
    if (length === 0) return '';
    const text = length > 0 ? this.text(length - 1, 'latin1') : this.text(-2 * length - 2, 'utf16le');
    if (this.u8() !== 0 || (length < 0 && this.u8() !== 0)) throw this.fault('holds a name with no end');
    return text;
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

  /** Moves on, and returns the position before. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) {
      throw this.fault(`ends after ${this.buffer.length} bytes, where ${this.position + length} are needed`);
    }
    this.position += length;
    return this.position - length;
  }

  fault(predicate: string): Error {
    return damaged(`${this.subject} ${predicate}`);
  }
}
