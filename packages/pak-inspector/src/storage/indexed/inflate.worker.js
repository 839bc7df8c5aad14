import { MessageChannel } from 'node:worker_threads';
import { crc32, inflateRawSync } from 'node:zlib';
import { Tinypool } from 'tinypool';

// What is sent through a closed port is freed at once.
const { port1: nowhere } = new MessageChannel();
nowhere.close();

/**
 * @param {import('./span-source.js').InflateTask} task
 * @returns {unknown} an `Inflated`, whose bytes are moved and not copied
 */
export default function run({ input, options, checksumBefore }) {
  const { buffer: bytes, engine } = /** @type {import('./span-source.js').ZlibResult} */ (
    /** @type {unknown} */ (inflateRawSync(input, options))
  );
  const inflated = { bytes, used: engine.bytesWritten, checksum: crc32(bytes, checksumBefore) };
  nowhere.postMessage(null, [input.buffer]);
  const moved = { [Tinypool.transferableSymbol]: [bytes.buffer], [Tinypool.valueSymbol]: inflated };
  return Tinypool.move(/** @type {never} */ (moved));
}
