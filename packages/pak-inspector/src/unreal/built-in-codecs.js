// This file is plain JavaScript because the hashing threads import it, and they run without a TypeScript loader.
import { gunzipSync, inflateSync } from 'node:zlib';

/**
 * Decodes one block. For a damaged one it throws, or gives another length than `decodedSize`.
 *
 * @typedef {(block: Uint8Array, decodedSize: number) => Uint8Array} Decode
 */

/**
 * The loader of each method that needs no decoder from the caller, by its name in lower case.
 *
 * @type {ReadonlyMap<string, () => Promise<Decode>>}
 */
export const BUILT_IN_CODECS = new Map([
  ['zlib', once(async () => (block, size) => inflateSync(block, zlibSizes(size)))],
  ['gzip', once(async () => (block, size) => gunzipSync(block, zlibSizes(size)))],
  ['zstd', once(loadZstd)],
  ['lz4', once(loadLz4)],
]);

/** @param {number} size */
function zlibSizes(size) {
  return { chunkSize: size + 64, maxOutputLength: size + 1 };
}

/** @returns {Promise<Decode>} */
async function loadZstd() {
  const zstd = new (await import('zstddec')).ZSTDDecoder();
  await zstd.init();
  // Given a size of 0, the library would make as much room as the block itself asks for.
  return (block, size) => zstd.decode(block, Math.max(size, 1));
}

/** @returns {Promise<Decode>} */
async function loadLz4() {
  const { decompressBlock } = (await import('lz4js')).default;
  // Unreal stores bare LZ4 blocks, without the frame that the lz4 program writes around them.
  return (block, size) => {
    const decoded = new Uint8Array(size);
    const length = decompressBlock(block, decoded, 0, block.length, 0);
    if (length !== size) throw new Error(`it holds ${length} bytes, not ${size}`);
    return decoded;
  };
}

/** @param {() => Promise<Decode>} load */
function once(load) {
  /** @type {Promise<Decode> | undefined} */
  let loaded;
  return () => (loaded ??= load());
}
