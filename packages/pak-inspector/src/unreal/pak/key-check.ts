import { readRange, type ByteSource } from '../../io/byte-source.js';
import { decrypt, pad16 } from '../aes.js';
import { framingFault } from '../framing.js';
import type { Footer } from './footer.js';
import { headerSize, isEncrypted, type PakRecord } from './record.js';
import { PakVersion } from './version.js';

const SAMPLES = 8;

/**
 * Tries a key on a few payloads. A pak's hashes cover the encrypted bytes, so they cannot reveal a wrong key, and
 * neither can an unencrypted index. Bad framing or padding after decryption suggests one, but does not prove it.
 */
export async function keySeemsWrong(
  source: ByteSource,
  footer: Footer,
  records: readonly PakRecord[],
  key: Buffer,
): Promise<boolean> {
  // Older engines pad with random bytes.
  const hasTellingPadding = ({ size }: PakRecord): boolean =>
    footer.layout >= PakVersion.MethodNames && pad16(size) - size > 1;
  const telling = records
    .filter((record) => isEncrypted(record) && (record.method !== undefined || hasTellingPadding(record)))
    .sort((a, b) => a.offset - b.offset)
    .slice(-SAMPLES);
  for (const record of telling) {
    const unit = async (offset: number): Promise<Buffer> =>
      decrypt(
        await readRange(source, record.offset + headerSize(record, footer) + offset, 16),
        key,
        record.iv,
        offset,
      );
    const { method, size, blocks, blockSize } = record;
    const head = await unit(0);
    if (method !== undefined) {
      const sizes = { storedSize: blocks[0] ?? 0, decodedSize: blocks.length > 1 ? blockSize : size };
      if (framingFault(method, sizes, head) === undefined) return false;
      continue;
    }
    // The engine pads with the file's first bytes, and other packers with a constant.
    const padding = (await unit(pad16(size) - 16)).subarray(size % 16);
    if (padding.every((byte, at) => byte === head[at % size]) || padding.every((byte) => byte === padding[0]))
      return false;
  }
  return telling.length > 0;
}
