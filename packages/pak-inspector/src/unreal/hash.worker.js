import { createDecipheriv, createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { createBlake3 } from './blake3.js';
import { BUILT_IN_CODECS } from './built-in-codecs.js';

/** @typedef {import('./hash-task.js').HashTask} HashTask */
/** @typedef {(offset: number, length: number) => Buffer} View */
/** @typedef {import('./built-in-codecs.js').Decode} Decode */
/** @typedef {{ update(data: Buffer): unknown, digest(format: 'hex'): string | Buffer }} Hash */

const FIELDS = 4;
const READ_AHEAD = 32 * 1024;
// A large buffer starts 16 bytes into a page, and AMD processors copy a page to there at a third of their speed.
const SKEW = 1008;

let window = Buffer.alloc(0);
/** @type {Promise<() => Hash> | undefined} */
let blake3;

/**
 * @param {HashTask} task
 * @param {Decode} [decodeOodle] given only in the decoder's process
 * @returns {Promise<string[]>}
 */
export default async function run(task, decodeOodle) {
  const { whereabouts, layout } = task;
  const startHash = task.algorithm === 'sha1' ? () => createHash('sha1') : await (blake3 ??= loadBlake3());
  const decoders = await Promise.all(task.methods.map((method) => decoderOf(method, decodeOodle)));
  const file = 'path' in whereabouts ? openSync(whereabouts.path, 'r') : undefined;
  const view = 'bytes' in whereabouts ? viewOfMemory(whereabouts.bytes) : viewOfFile(file ?? -1);

  /** @type {(hash: Hash, at: number) => boolean} */
  const hashBlock = (hash, at) => {
    const offset = layout[at] ?? 0;
    const storedSize = layout[at + 1] ?? 0;
    const decodedSize = layout[at + 2] ?? 0;
    const method = layout[at + 3] ?? 0;
    const needsPadding = task.checksPadding || task.key !== undefined;
    const stored = view(
      whereabouts.offset + offset,
      needsPadding ? Math.ceil(storedSize / 16) * 16 : storedSize,
    );
    const bytes = task.key
      ? createDecipheriv('aes-256-ecb', task.key, null).setAutoPadding(false).update(stored)
      : stored;
    for (let end = storedSize; task.checksPadding && end < bytes.length; end++)
      if (bytes[end] !== bytes[end % storedSize]) return false;
    const decoded = decoders[method]?.(bytes.subarray(0, storedSize), decodedSize);
    if (decoded?.length !== decodedSize) return false;
    hash.update(asBuffer(decoded));
    return true;
  };

  const digests = [];
  try {
    for (let at = 0; at < layout.length;) {
      const end = at + 1 + FIELDS * (layout[at] ?? 0);
      const hash = startHash();
      for (at++; at < end && hashBlock(hash, at);) at += FIELDS;
      digests.push(at === end ? hash.digest('hex').toString().slice(0, 40) : '');
      at = end;
    }
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return digests;
}

/**
 * @param {string} method
 * @param {Decode | undefined} decodeOodle
 * @returns {Promise<Decode | undefined>}
 */
async function decoderOf(method, decodeOodle) {
  if (method === '') return (block) => block;
  return method === 'oodle' ? decodeOodle : BUILT_IN_CODECS.get(method)?.();
}

/** @returns {Promise<() => Hash>} */
async function loadBlake3() {
  const hasher = await createBlake3();
  return () => (hasher.reset(), hasher);
}

/**
 * @param {number} file
 * @returns {View}
 */
function viewOfFile(file) {
  let [start, end] = [0, 0];
  return (offset, length) => {
    if (offset < start || offset + length > end) {
      const size = Math.max(length, READ_AHEAD);
      if (window.length < size) window = Buffer.allocUnsafeSlow(SKEW + 2 * size).subarray(SKEW);
      start = offset;
      end = start + readSync(file, window, 0, size, start);
    }
    return window.subarray(offset - start, Math.min(offset + length, end) - start);
  };
}

/**
 * @param {Uint8Array} memory
 * @returns {View}
 */
function viewOfMemory(memory) {
  const bytes = asBuffer(memory);
  return (offset, length) => bytes.subarray(offset, offset + length);
}

/** @param {Uint8Array} view */
function asBuffer(view) {
  return Buffer.isBuffer(view) ? view : Buffer.from(view.buffer, view.byteOffset, view.length);
}
