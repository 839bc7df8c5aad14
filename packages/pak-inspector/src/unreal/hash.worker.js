import { createDecipheriv, createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { createBlake3 } from './blake3.js';
import { BUILT_IN_CODECS } from './built-in-codecs.js';

/** @typedef {import('./hash-task.js').HashTask} HashTask */
/** @typedef {import('./built-in-codecs.js').Decode} Decode */

/**
 * A task as it is worked on. Every task gives this one shape, so that V8 compiles the loop only once.
 *
 * @typedef {object} Work
 * @property {Float64Array} layout
 * @property {number} offset
 * @property {Buffer | undefined} memory
 * @property {number} file read when there is no memory
 * @property {(Decode | undefined)[]} decoders
 * @property {boolean} checksPadding
 * @property {Uint8Array | undefined} key
 */

const FIELDS = 4;
const READ_AHEAD = 32 * 1024;
// A large buffer starts 16 bytes into a page. On AMD processors the kernel fills one that starts so close to a page's
// start at a third of its speed, so the window starts 1,024 bytes in.
const SKEW = 1024 - 16;

let window = Buffer.alloc(0);
/** The part of the file that the window holds. */
const held = new Float64Array(2);
/** @type {import('./blake3.js').Blake3 | undefined} */
let blake3;

/**
 * @param {HashTask} task
 * @param {Decode} [decodeOodle] given only in the decoder's process
 * @returns {Promise<string[]>}
 */
export default async function run(
  { whereabouts, algorithm, layout, methods, checksPadding, key },
  decodeOodle,
) {
  const hasher = algorithm === 'sha1' ? undefined : (blake3 ??= await createBlake3());
  const decoders = await Promise.all(methods.map((method) => decoderOf(method, decodeOodle)));
  const memory = 'bytes' in whereabouts ? asBuffer(whereabouts.bytes) : undefined;
  const file = 'path' in whereabouts ? openSync(whereabouts.path, 'r') : -1;
  held.fill(0);
  try {
    return hashItems(
      { layout, offset: whereabouts.offset, memory, file, decoders, checksPadding, key },
      hasher,
    );
  } finally {
    if (file >= 0) closeSync(file);
  }
}

/**
 * @param {Work} work
 * @param {typeof blake3} hasher undefined for SHA-1
 */
function hashItems(work, hasher) {
  const digests = [];
  for (let at = 0; at < work.layout.length;) {
    const end = at + 1 + FIELDS * (work.layout[at] ?? 0);
    hasher?.reset();
    const hash = hasher ?? createHash('sha1');
    for (at++; at < end && hashBlock(work, hash, at);) at += FIELDS;
    digests.push(at === end ? hash.digest('hex').toString().slice(0, 40) : '');
    at = end;
  }
  return digests;
}

/**
 * @param {Work} work
 * @param {{ update(data: Buffer): unknown }} hash
 * @param {number} at where the block is described in the layout
 */
function hashBlock(work, hash, at) {
  const { layout, checksPadding, key } = work;
  const storedSize = layout[at + 1] ?? 0;
  const decodedSize = layout[at + 2] ?? 0;
  const length = checksPadding || key !== undefined ? Math.ceil(storedSize / 16) * 16 : storedSize;
  const stored = view(work, work.offset + (layout[at] ?? 0), length);
  const bytes = key
    ? createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(stored)
    : stored;
  for (let end = storedSize; checksPadding && end < bytes.length; end++)
    if (bytes[end] !== bytes[end % storedSize]) return false;
  const decoded = work.decoders[layout[at + 3] ?? 0]?.(bytes.subarray(0, storedSize), decodedSize);
  if (decoded?.length !== decodedSize) return false;
  hash.update(asBuffer(decoded));
  return true;
}

/**
 * @param {Work} work
 * @param {number} offset
 * @param {number} length
 */
function view({ memory, file }, offset, length) {
  if (memory !== undefined) return memory.subarray(offset, offset + length);
  if (offset < (held[0] ?? 0) || offset + length > (held[1] ?? 0)) {
    const size = Math.max(length, READ_AHEAD);
    if (window.length < size) window = Buffer.allocUnsafeSlow(SKEW + 2 * size).subarray(SKEW);
    held[0] = offset;
    held[1] = offset + readSync(file, window, 0, size, offset);
  }
  const start = held[0] ?? 0;
  return window.subarray(offset - start, Math.min(offset + length, held[1] ?? 0) - start);
}

/**
 * @param {string} method
 * @param {Decode | undefined} decodeOodle
 * @returns {Promise<Decode | undefined>}
 */
async function decoderOf(method, decodeOodle) {
  if (method === '') return asItIs;
  return method === 'oodle' ? decodeOodle : BUILT_IN_CODECS.get(method)?.();
}

/** @type {Decode} */
const asItIs = (block) => block;

/** @param {Uint8Array} view */
function asBuffer(view) {
  return Buffer.isBuffer(view) ? view : Buffer.from(view.buffer, view.byteOffset, view.length);
}
