// Most of a UE5 package is already compressed, and deflate is at its slowest on such bytes. This worker finds
// them by sampling and stores them. Everything between, down to a tar header or a run of padding, is deflated.
import { constants, deflateRawSync } from 'node:zlib';

/** @typedef {import('./deflate-blocks.js').DeflateJob} DeflateJob */
/** @typedef {{ start: number, end: number }} Range */

const WINDOW_SIZE = 32 * 1024;
const MAX_STORED = 0xffff;
const PAGE_SIZE = 512;
// Odd, so that the samples meet every byte of a 2, 4, 8 or 16-byte record.
const STRIDE = 7;
// The samples of a random page take about 64 values; fewer than 52 happens once in a million pages.
const MIN_DISTINCT = 52;
const MIN_SPAN = 4 * 1024;
const MAX_SPAN = 16 * 1024;
// Equal bytes this much more frequent than chance would let Huffman coding save about 1%.
const MAX_BIAS = 1.1;
// From eight bytes on, Node first builds search tables, which takes longer than this search.
const PROBE_SIZE = 6;

const counts = new Int32Array(256);

/**
 * @param {DeflateJob} job
 * @returns {number[]} where each piece ends in the output
 */
export default function run({ input, start, ends, output }) {
  let length = 0;
  return ends.map((end, index) => {
    const piece = asBuffer(input).subarray(ends[index - 1] ?? 0, end);
    length += encodeBlock(piece, index === 0 ? start : 0, asBuffer(output).subarray(length));
    return length;
  });
}

/**
 * @param {Buffer} input
 * @param {number} start
 * @param {Buffer} output
 * @returns {number} the length of the output
 */
function encodeBlock(input, start, output) {
  let length = 0;
  let position = start;
  for (const noise of [...findNoise(input, start), { start: input.length, end: input.length }]) {
    const deflated = deflate(input, { start: position, end: noise.start });
    if (deflated) {
      length += deflated.copy(output, length);
      position = noise.start;
    }
    length = store(input.subarray(position, noise.end), output, length);
    position = noise.end;
  }
  return length;
}

/**
 * @param {Buffer} input
 * @param {number} from
 * @returns {Range[]} the ranges that deflate would not shrink
 */
function findNoise(input, from) {
  /** @type {Range[]} */
  const ranges = [];
  for (let start = from; start < input.length;) {
    let end = start;
    const limit = Math.min(start + MAX_SPAN, input.length - PAGE_SIZE + 1);
    while (end < limit && isVaried(input, end)) end += PAGE_SIZE;

    const last = ranges.at(-1);
    const continues = last?.end === start;
    const span = { start, end };
    if (end - start >= (continues ? PAGE_SIZE : MIN_SPAN) && isEven(input, span) && !repeats(input, span)) {
      if (continues) last.end = end;
      else ranges.push(span);
    }
    start = Math.max(end, start + PAGE_SIZE);
  }
  return ranges;
}

/**
 * Whether a page could be random. Text, tables and padding use few byte values.
 * @param {Buffer} input
 * @param {number} start
 */
function isVaried(input, start) {
  let distinct = 0;
  counts.fill(1);
  for (let at = start; at < start + PAGE_SIZE; at += STRIDE) {
    const value = input[at] ?? 0;
    distinct += counts[value] ?? 0;
    counts[value] = 0;
  }
  return distinct >= MIN_DISTINCT;
}

/**
 * Whether all byte values are about equally frequent, within what so few samples can tell.
 * @param {Buffer} input
 * @param {Range} span
 */
function isEven(input, { start, end }) {
  let equalPairs = 0;
  counts.fill(0);
  for (let at = start; at < end; at += STRIDE) {
    const value = input[at] ?? 0;
    const seen = counts[value] ?? 0;
    equalPairs += seen;
    counts[value] = seen + 1;
  }
  const samples = Math.ceil((end - start) / STRIDE);
  const byChance = (samples * (samples - 1)) / 2 / 256;
  return equalPairs <= byChance * MAX_BIAS + 2 * Math.sqrt(byChance);
}

/**
 * Whether bytes from the middle of a span also stand shortly before it: random data shrinks when it repeats.
 * @param {Buffer} input
 * @param {Range} span
 */
function repeats(input, { start, end }) {
  const middle = (start + end) >> 1;
  const before = input.subarray(Math.max(0, middle - WINDOW_SIZE), middle);
  return before.includes(input.subarray(middle, middle + PROBE_SIZE));
}

/**
 * @param {Buffer} input
 * @param {Range} range
 * @returns {Buffer | undefined} deflate blocks that end on a byte boundary, if they are smaller than the range
 */
function deflate(input, { start, end }) {
  const size = end - start;
  if (size === 0) return undefined;
  // For a short range, setting up a full window would take far longer than compressing.
  const setup =
    size < MIN_SPAN
      ? { windowBits: 12, memLevel: 4 }
      : { dictionary: input.subarray(Math.max(0, start - WINDOW_SIZE), start) };
  const deflated = deflateRawSync(input.subarray(start, end), {
    ...setup,
    chunkSize: Math.min(size, 128 * 1024) + 64,
    finishFlush: constants.Z_SYNC_FLUSH,
  });
  return deflated.length < size ? deflated : undefined;
}

/**
 * Appends deflate's stored blocks.
 * @param {Buffer} bytes
 * @param {Buffer} output
 * @param {number} length
 * @returns {number} the new length of the output
 */
function store(bytes, output, length) {
  for (let start = 0; start < bytes.length; start += MAX_STORED) {
    const size = Math.min(MAX_STORED, bytes.length - start);
    length = output.writeUInt8(0, length);
    length = output.writeUInt16LE(size, length);
    length = output.writeUInt16LE(size ^ 0xffff, length);
    // `copy` moves shared memory in small atomic steps; `fill` is a plain memcpy.
    output.fill(bytes.subarray(start, start + size), length, length + size);
    length += size;
  }
  return length;
}

/** @param {Uint8Array} view */
function asBuffer(view) {
  return Buffer.from(view.buffer, view.byteOffset, view.length);
}
