import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { noise } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inflateSpan } from '../../src/storage/indexed/inflate-span.js';

const CONTENT = Buffer.concat([noise(3000), Buffer.alloc(3000)]);
const flushed = (bytes) => deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });

function inflate(stream, content, { before = 0, ...changed } = {}) {
  const span = {
    offset: 10,
    length: stream.length,
    size: content.length,
    checksumBefore: before,
    checksum: crc32(content, before),
    ...changed,
  };
  return inflateSpan(span, async (target) => stream.copy(target));
}

it('checks a span against the running CRC, whatever came before it', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 70_000 }), fc.nat(), async (size, before) => {
    const content = noise(size, size);
    expect((await inflate(flushed(content), content, { before })).equals(content)).toBe(true);
  });
  await fc.assert(property, { seed: 26, numRuns: 30 });
});

it.each([
  ['has another CRC', flushed(CONTENT), { checksum: 1 }],
  ['follows another CRC', flushed(CONTENT), { checksumBefore: 1 }],
  ['is shorter than the index says', flushed(CONTENT), { size: 6001 }],
  ['is longer than the index says', flushed(CONTENT), { size: 5999 }],
  ['stops inside a block', flushed(CONTENT).subarray(0, -5)],
  ['ends the stream', deflateRawSync(CONTENT)],
  ['ends the file and hides bytes behind it', Buffer.concat([gzipSync(CONTENT).subarray(10), noise(9)])],
  [
    'ends the file at once and starts another',
    Buffer.concat([gzipSync('').subarray(10), gzipSync('').subarray(0, 10), flushed(CONTENT)]),
  ],
  [
    'needs the span before it',
    deflateRawSync(CONTENT, { dictionary: CONTENT, finishFlush: constants.Z_SYNC_FLUSH }),
  ],
])('refuses a span that %s', async (_, stream, changed) => {
  await expect(inflate(stream, CONTENT, changed)).rejects.toThrow('gzip stream is damaged after byte 10');
});
