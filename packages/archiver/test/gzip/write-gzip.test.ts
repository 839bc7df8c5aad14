import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CORPUS, HAS_CORPUS, noise, tempFolder } from '@carla/fixtures';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { writeGzip } from '../../src/gzip/write-gzip.js';

const MIB = 2 ** 20;
const out = join(tempFolder(afterAll), 'out.gz');

function readerOf(bytes) {
  let position = 0;
  return (buffer) => {
    const count = bytes.copy(buffer, 0, position);
    position += count;
    return count;
  };
}

async function gzip(bytes) {
  const file = await open(out, 'w');
  await writeGzip(readerOf(bytes), file, 2).finally(() => file.close());
  const packed = readFileSync(out);
  expect(gunzipSync(packed).equals(bytes)).toBe(true);
  return packed;
}

const KINDS = {
  noise: (size, seed) => noise(size, seed),
  zeros: (size) => Buffer.alloc(size),
  text: (size, seed) => Buffer.from(noise(size, seed).toString('hex', 0, size >> 1)),
  'repeated noise': (size, seed) => Buffer.alloc(size, noise(5000, seed)),
  'seven-bit noise': (size, seed) => noise(size, seed).map((byte) => byte & 127),
  'noise with padding': (size, seed) => noise(size, seed).map((byte, at) => (at % 20_000 < 1000 ? 0 : byte)),
};

test('any mix of stored and deflated stretches reads back', async () => {
  const size = fc.oneof(fc.nat(6000), fc.nat(70_000), fc.nat(400_000));
  const stretches = fc.array(fc.tuple(fc.constantFrom(...Object.values(KINDS)), size), {
    maxLength: 40,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(stretches, async (parts) => {
      await gzip(Buffer.concat(parts.map(([make, length], seed) => make(length, seed))));
    }),
    { seed: 7, numRuns: 12 },
  );
});

test.each([0, 1, MIB, 9 * MIB + 1])('%i bytes read back', async (size) => {
  expect((await gzip(noise(size))).length).toBeLessThan(size * 1.001 + 30);
});

test.each(Object.keys(KINDS))('%s comes out about as small as with gzip', async (kind) => {
  const bytes = KINDS[kind](2 * MIB, 1);
  expect((await gzip(bytes)).length).toBeLessThan(gzipSync(bytes).length * 1.02 + 100);
});

test.skipIf(!HAS_CORPUS).each(['Oodle', 'Zlib', 'Uncompressed'])(
  'an engine-made %s container is at most 2 percent larger than with gzip',
  async (method) => {
    const bytes = readFileSync(
      join(CORPUS, `ue5.8/IoStore/Tagged/${method}/CUE4ParseFixtures-Minimal-${method}-Windows.ucas`),
    );
    expect((await gzip(bytes)).length).toBeLessThan(gzipSync(bytes).length * 1.02);
  },
);

test('a write that fails halfway is raised', async () => {
  let writes = 0;
  const file = {
    writeFile: () => (++writes < 3 ? Promise.resolve() : Promise.reject(new Error('disk full'))),
  };
  await expect(writeGzip(readerOf(noise(12 * MIB)), file, 2)).rejects.toThrow('disk full');
});
