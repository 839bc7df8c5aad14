import { u32 } from '@carla/kit';
import { U64 } from './u64.js';

const K0 = U64.of(0x97cb3127, 0xc3a5c85c);
const K1 = U64.of(0xbe98f273, 0xb492b66f);
const K2 = U64.of(0x2f90404f, 0x9ae16a3b);
const K3 = U64.of(0xeb382d69, 0x9ddfea08);
const NINE = U64.of(9);

/** The id of a package, such as `/Game/Carla/Maps/Town01`. */
export function packageId(name: string): bigint {
  // The engine folds ASCII letters only.
  const lowered = /^[ -~]*$/.test(name)
    ? name.toLowerCase()
    : name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return cityHash64(Buffer.from(lowered, 'utf16le'));
}

/** CityHash64, version 1.1, with no seed. */
export function cityHash64(bytes: Buffer): bigint {
  const hash = bytes.length <= 32 ? hashShort : bytes.length <= 64 ? hashMedium : hashLong;
  return hash(bytes, bytes.length).toBigInt();
}

function hashShort(bytes: Buffer, n: number): U64 {
  const m = K2.plus(U64.of(2 * n));
  if (n === 0) return K2;
  if (n < 4) {
    const y = U64.of(bytes.readUInt8(0) + 256 * bytes.readUInt8(n >> 1));
    const z = U64.of(n + 4 * bytes.readUInt8(n - 1));
    return y.times(K2).xor(z.times(K0)).mixed().times(K2);
  }
  if (n < 8)
    return pair(U64.of(u32(bytes, 0)).times(U64.of(8)).plus(U64.of(n)), U64.of(u32(bytes, n - 4)), m);
  if (n <= 16) {
    const [a, b] = [word(bytes, 0).plus(K2), word(bytes, n - 8)];
    return pair(b.rotated(37).times(m).plus(a), a.rotated(25).plus(b).times(m), m);
  }
  const [a, b, c] = [word(bytes, 0).times(K1), word(bytes, 8), word(bytes, n - 8).times(m)];
  const d = word(bytes, n - 16).times(K2);
  return pair(a.plus(b).rotated(43).plus(c.rotated(30)).plus(d), a.plus(b.plus(K2).rotated(18)).plus(c), m);
}

function hashMedium(bytes: Buffer, n: number): U64 {
  const m = K2.plus(U64.of(2 * n));
  const [b, c, d] = [word(bytes, 8), word(bytes, n - 24), word(bytes, n - 32)];
  const [f, g, h] = [word(bytes, 24).times(NINE), word(bytes, n - 8), word(bytes, n - 16).times(m)];
  const e = word(bytes, 16).times(K2).plus(f);
  const a = word(bytes, 0).times(K2).plus(g);
  const u = a.rotated(43).plus(b.rotated(30).plus(c).times(NINE));
  const v = a.xor(d).plus(f).plus(U64.of(1));
  const w = u.plus(v).times(m).swapped().plus(h);
  const x = e.rotated(42).plus(c);
  const y = v.plus(w).times(m).swapped().plus(g).times(m);
  const z = e.plus(c);
  const t = x.plus(z).times(m).plus(y).swapped().plus(b);
  return z.plus(t).times(m).plus(d).plus(h).mixed().times(m).plus(x);
}

function hashLong(bytes: Buffer, n: number): U64 {
  let y = word(bytes, n - 16).plus(word(bytes, n - 56));
  let z = pair(word(bytes, n - 48).plus(U64.of(n)), word(bytes, n - 24));
  let v = weak(bytes, n - 64, U64.of(n), z);
  let w = weak(bytes, n - 32, y.plus(K1), word(bytes, n - 40));
  let x = word(bytes, n - 40)
    .times(K1)
    .plus(word(bytes, 0));
  for (let at = 0; at + 64 < n; at += 64) {
    const a = x
      .plus(y)
      .plus(v[0])
      .plus(word(bytes, at + 8));
    const b = y.plus(v[1]).plus(word(bytes, at + 48));
    x = z.plus(w[0]).rotated(33).times(K1);
    y = b
      .rotated(42)
      .times(K1)
      .plus(v[0])
      .plus(word(bytes, at + 40));
    z = a.rotated(37).times(K1).xor(w[1]);
    v = weak(bytes, at, v[1].times(K1), z.plus(w[0]));
    w = weak(bytes, at + 32, x.plus(w[1]), y.plus(word(bytes, at + 16)));
  }
  return pair(pair(v[0], w[0]).plus(y.mixed().times(K1)).plus(z), pair(v[1], w[1]).plus(x));
}

function weak(bytes: Buffer, at: number, a: U64, b: U64): [U64, U64] {
  const c = a.plus(word(bytes, at));
  const d = c.plus(word(bytes, at + 8)).plus(word(bytes, at + 16));
  const last = word(bytes, at + 24);
  return [d.plus(last), b.plus(c).plus(last).rotated(21).plus(d.rotated(44)).plus(c)];
}

function pair(u: U64, v: U64, k = K3): U64 {
  return v.xor(u.xor(v).times(k).mixed()).times(k).mixed().times(k);
}

function word(bytes: Buffer, offset: number): U64 {
  return U64.of(u32(bytes, offset), u32(bytes, offset + 4));
}
