import { noise } from '@carla/fixtures';

/** A path below `Content/`, with about fifty assets to a folder. */
export function assetPath(number: number): string {
  const folder = Math.floor(number / 50);
  return `Carla/Static/Category${folder % 23}/Group${folder}/SM_Asset${number}_LOD`;
}

/** Sizes spread as assets are, with many small ones and a few twenty times the mean or more. */
export function assetSize(number: number, mean: number): number {
  const evenlySpread = (number * 0.618_033_988_749_895) % 1;
  return Math.ceil(mean * 0.376 * (1.001 - evenlySpread) ** -0.655);
}

/** Uncompressed cooked data: a table of names, a mesh or a block-compressed texture, or sound. */
export function cookedBytes(number: number, size: number): Buffer {
  const bytes = noise(size, number);
  const kind = number % 10;
  if (kind < 2) fillWithNames(bytes);
  else if (kind < 6) fillWithVertices(bytes);
  else if (kind < 9) fillWithTexels(bytes);
  return bytes;
}

const WORDS = [
  'StaticMesh',
  'Material',
  'Instance',
  'Vector',
  'Property',
  '/Game/Carla/',
  'Road',
  'Body',
  'None',
];

function fillWithNames(bytes: Buffer): void {
  for (let at = 0; at + 1 < bytes.length;) {
    const [word = 0, suffix = 0] = bytes.subarray(at, at + 2);
    at += bytes.write(`${WORDS[word % WORDS.length] ?? ''}${suffix < 64 ? `_${suffix}\0\0\0\0` : ''}`, at);
  }
}

function fillWithVertices(bytes: Buffer): void {
  for (let at = 0, vertex = 0; at + 24 <= bytes.length; at += 24, vertex++) {
    const jitter = bytes.readUInt8(at);
    bytes.writeFloatLE((vertex % 64) * 12.5 + (jitter & 3), at);
    bytes.writeFloatLE((vertex >> 6) * 12.5, at + 4);
    bytes.writeFloatLE(100 + Math.sin(vertex / 9) * jitter, at + 8);
    bytes.writeUInt32LE(0x7f7f8000 + (jitter >> 4), at + 12);
    bytes.writeUInt32LE(0xffffffff, at + 16);
    bytes.writeUInt32LE(vertex, at + 20);
  }
}

function fillWithTexels(bytes: Buffer): void {
  for (let at = 0; at + 8 <= bytes.length; at += 8) {
    const shade = bytes.readUInt8(at);
    bytes.writeUInt16LE(0x8410 + (shade & 3) * 0x821 + ((at >> 12) & 7), at);
    bytes.writeUInt16LE(0x4208 + ((shade >> 2) & 3) * 0x821, at + 2);
    if (shade > 170) bytes.writeUInt32LE(0xaaaaaaaa, at + 4);
  }
}
