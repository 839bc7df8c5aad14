/** An unsigned 64-bit number whose arithmetic wraps round. Hashing a package name with BigInt takes ten times as long. */
export class U64 {
  /** Each half is a signed 32-bit integer. */
  private constructor(
    private readonly high: number,
    private readonly low: number,
  ) {}

  static of(low: number, high = 0): U64 {
    return new U64(high | 0, low | 0);
  }

  plus({ high, low }: U64): U64 {
    const sum = (this.low >>> 0) + (low >>> 0);
    return U64.of(sum, this.high + high + (sum > 0xffffffff ? 1 : 0));
  }

  times({ high, low }: U64): U64 {
    const middle = (this.low >>> 16) * (low & 0xffff) + (((this.low & 0xffff) * (low & 0xffff)) >>> 16);
    const other = (this.low & 0xffff) * (low >>> 16) + (middle & 0xffff);
    const carried = Math.imul(this.low >>> 16, low >>> 16) + (middle >>> 16) + (other >>> 16);
    return U64.of(Math.imul(this.low, low), carried + Math.imul(this.high, low) + Math.imul(this.low, high));
  }

  xor({ high, low }: U64): U64 {
    return U64.of(this.low ^ low, this.high ^ high);
  }

  /** Rotates to the right. `bits` must not be 0 or 32. */
  rotated(bits: number): U64 {
    const high = bits < 32 ? this.high : this.low;
    const low = bits < 32 ? this.low : this.high;
    return U64.of((low >>> bits) | (high << -bits), (high >>> bits) | (low << -bits));
  }

  /** Computes `x ^ (x >> 47)`. */
  mixed(): U64 {
    return U64.of(this.low ^ (this.high >>> 15), this.high);
  }

  /** Reverses the order of the bytes. */
  swapped(): U64 {
    const swap = (half: number): number =>
      (half << 24) | ((half & 0xff00) << 8) | ((half >>> 8) & 0xff00) | (half >>> 24);
    return U64.of(swap(this.high), swap(this.low));
  }

  toBigInt(): bigint {
    return (BigInt(this.high >>> 0) << 32n) | BigInt(this.low >>> 0);
  }
}
