import prettyBytes from 'pretty-bytes';

// The blueprint library, the longest list of a real server, has about 30,000.
const MAX_VALUES = 2_000_000;

/** What follows a head byte: a length of so many bytes, or a fixed number of bytes. */
type Shape = { lengthBytes: number; counts: 'bytes' | 'values' } | { fixed: number };

const SHAPES = new Map<number, Shape>([
  ...[0xc0, 0xc2, 0xc3].map((head) => [head, { fixed: 0 }] as const),
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((fixed, index) => [0xca + index, { fixed }] as const),
  ...[0xc4, 0xd9].flatMap((first) =>
    [1, 2, 4].map((lengthBytes, index) => [first + index, { lengthBytes, counts: 'bytes' }] as const),
  ),
  ...[2, 4].map((lengthBytes, index) => [0xdc + index, { lengthBytes, counts: 'values' }] as const),
]);

/**
 * Finds where one message ends, since CARLA's have no length prefix. The library's own stream decoder would
 * copy a large map's roads once for each piece, and allocate whatever an array's header claims.
 */
export class Framer {
  #bytes = Buffer.alloc(0);
  #filled = 0;
  #next = 0;
  #valuesSeen = 0;
  #valuesDue = 1;

  constructor(private readonly maxBytes: number) {}

  /**
   * Takes the next piece, and gives the message once it is whole.
   *
   * @throws {RangeError} as soon as it is plain that it is no message of CARLA's, or too large
   */
  add(piece: Buffer): Buffer | undefined {
    this.#store(piece);
    while (this.#valuesDue > 0 && this.#next < this.#filled && this.#passValue());
    if (this.#next > this.maxBytes) throw new RangeError(`it is over ${prettyBytes(this.maxBytes)}`);
    if (this.#valuesSeen + this.#valuesDue > MAX_VALUES)
      throw new RangeError(`it has over ${MAX_VALUES} values`);
    if (this.#valuesDue > 0 || this.#next > this.#filled) return undefined;
    if (this.#next < this.#filled) throw new RangeError('it is not one MessagePack value');
    return this.#bytes.subarray(0, this.#filled);
  }

  #store(piece: Buffer): void {
    const needed = Math.max(this.#filled + piece.length, this.#next);
    if (needed > this.#bytes.length) {
      const grown = Buffer.allocUnsafe(Math.max(needed + piece.length, this.#bytes.length * 2));
      this.#bytes.copy(grown, 0, 0, this.#filled);
      this.#bytes = grown;
    }
    this.#filled += piece.copy(this.#bytes, this.#filled);
  }

  /** False when the value's header has not all arrived. */
  #passValue(): boolean {
    const head = this.#bytes.readUInt8(this.#next);
    let end = this.#next + 1;
    if (head >= 0x90 && head < 0xa0) this.#valuesDue += head - 0x90;
    else if (head >= 0xa0 && head < 0xc0) end += head - 0xa0;
    else if (head >= 0x80 && head < 0xe0) {
      const shape = SHAPES.get(head);
      if (shape === undefined) throw new RangeError(`CARLA sends no value of type 0x${head.toString(16)}`);
      if ('fixed' in shape) end += shape.fixed;
      else {
        if (end + shape.lengthBytes > this.#filled) return false;
        const length = this.#bytes.readUIntBE(end, shape.lengthBytes);
        end += shape.lengthBytes;
        if (shape.counts === 'bytes') end += length;
        else this.#valuesDue += length;
      }
    }
    this.#next = end;
    this.#valuesDue--;
    this.#valuesSeen++;
    return true;
  }
}
