const K0 = 0xc3a5c85c97cb3127n;
const K1 = 0xb492b66fbe98f273n;
const K2 = 0x9ae16a3b2f90404fn;

type Words = (offset: number) => bigint;

/** The id of a package, such as `/Game/Carla/Maps/Town01`. */
export function packageId(name: string): bigint {
  const lowered = name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return cityHash64(Buffer.from(lowered, 'utf16le'));
}

/** CityHash64, version 1.1, with no seed. */
export function cityHash64(bytes: Buffer): bigint {
  const n = bytes.length;
  const word: Words = (offset) => bytes.readBigUInt64LE(offset);
  const m = K2 + BigInt(2 * n);
  if (n === 0) return K2;
  if (n < 4) {
    const y = BigInt(bytes.readUInt8(0) + 256 * bytes.readUInt8(n >> 1));
    return wrap(mix((y * K2) ^ (BigInt(n + 4 * bytes.readUInt8(n - 1)) * K0)) * K2);
  }
  if (n < 8) return pair(BigInt(n + 8 * bytes.readUInt32LE(0)), BigInt(bytes.readUInt32LE(n - 4)), m);
  if (n <= 16) {
    const [a, b] = [word(0) + K2, word(n - 8)];
    return pair(rotate(b, 37n) * m + a, (rotate(a, 25n) + b) * m, m);
  }
  if (n <= 32) {
    const [a, b, c] = [word(0) * K1, word(8), word(n - 8) * m];
    return pair(rotate(a + b, 43n) + rotate(c, 30n) + word(n - 16) * K2, a + rotate(b + K2, 18n) + c, m);
  }
  return n <= 64 ? hashMedium(word, n, m) : hashLong(word, n);
}

function hashMedium(word: Words, n: number, m: bigint): bigint {
  const [b, c, d, f] = [word(8), word(n - 24), word(n - 32), word(24) * 9n];
  const [e, g, h] = [word(16) * K2 + f, word(n - 8), word(n - 16) * m];
  const a = word(0) * K2 + g;
  const u = rotate(a, 43n) + (rotate(b, 30n) + c) * 9n;
  const v = (a ^ d) + f + 1n;
  const w = swap((u + v) * m) + h;
  const x = rotate(e, 42n) + c;
  const y = (swap((v + w) * m) + g) * m;
  const z = e + c;
  const t = swap((x + z) * m + y) + b;
  return wrap(mix((z + t) * m + d + h) * m + x);
}

function hashLong(word: Words, n: number): bigint {
  const weak = (at: number, a: bigint, b: bigint): [bigint, bigint] => {
    const c = a + word(at);
    const d = c + word(at + 8) + word(at + 16);
    return [wrap(d + word(at + 24)), wrap(rotate(b + c + word(at + 24), 21n) + rotate(d, 44n) + c)];
  };
  let y = word(n - 16) + word(n - 56);
  let z = pair(word(n - 48) + BigInt(n), word(n - 24));
  let v = weak(n - 64, BigInt(n), z);
  let w = weak(n - 32, y + K1, word(n - 40));
  let x = word(n - 40) * K1 + word(0);
  for (let at = 0; at + 64 < n; at += 64) {
    x = (rotate(x + y + v[0] + word(at + 8), 37n) * K1) ^ w[1];
    y = rotate(y + v[1] + word(at + 48), 42n) * K1 + v[0] + word(at + 40);
    z = rotate(z + w[0], 33n) * K1;
    v = weak(at, v[1] * K1, x + w[0]);
    w = weak(at + 32, z + w[1], y + word(at + 16));
    [x, z] = [z, x];
  }
  return pair(pair(v[0], w[0]) + mix(y) * K1 + z, pair(v[1], w[1]) + x);
}

function pair(u: bigint, v: bigint, k = 0x9ddfea08eb382d69n): bigint {
  return wrap(mix((v ^ mix((u ^ v) * k)) * k) * k);
}

function mix(value: bigint): bigint {
  return wrap(value) ^ (wrap(value) >> 47n);
}

function rotate(value: bigint, bits: bigint): bigint {
  return wrap((wrap(value) >> bits) | (value << (64n - bits)));
}

function swap(value: bigint): bigint {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(wrap(value));
  return bytes.readBigUInt64BE();
}

function wrap(value: bigint): bigint {
  return BigInt.asUintN(64, value);
}
