import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CORPUS, flipByte, HAS_CORPUS, noise, writeIoStore, writePak } from '@carla/fixtures';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inspect, list } from '../../src/index.js';
import { decodeBlock } from '../../src/unreal/codecs.js';
import { scratch, sha256 } from '../support.js';

// The legacy format of lz4 is a magic number, a length and one bare block, which is what Unreal stores.
const WRITERS = [
  { method: 'Zstd', program: 'zstd', flags: ['-c', '-9'], skipped: 0 },
  { method: 'LZ4', program: 'lz4', flags: ['-c', '-9', '-l'], skipped: 8 },
];
const TEXT = Buffer.from(Array.from({ length: 6000 }, (_, n) => `<road id="${n * n}"/>`).join('\n'));
const FILES = [
  { path: 'G/Content/Text.ubulk', content: TEXT },
  { path: 'G/Content/Noise.ubulk', content: noise(3000, 1) },
  { path: 'G/Content/Zeros.ubulk', content: Buffer.alloc(70_000) },
  ...(HAS_CORPUS
    ? [{ path: 'G/Content/Hashes.ubulk', content: readFileSync(`${CORPUS}/expected.json`) }]
    : []),
];

describe.for(WRITERS)(
  '$method, as written by the $program program',
  ({ method, program, flags, skipped }) => {
    const test = it.skipIf(spawnSync(program, ['--version']).status !== 0);
    const compress = (input: Buffer) => execFileSync(program, flags, { input }).subarray(skipped);

    test('is read from both kinds of container with no decoder, and a changed byte is found', async () => {
      const { utoc, ucas } = await writeIoStore(scratch('a'), FILES, { method, compress });
      const { file } = writePak(scratch('a.pak'), FILES, { method, compress });
      for (const container of [utoc, file]) {
        const { entries } = await list(container, { sha256: true });
        expect(Object.fromEntries(entries.map((entry) => [entry.path, entry.sha256]))).toEqual(
          Object.fromEntries(FILES.map(({ path, content }) => [path, sha256(content)])),
        );
        expect(await inspect(container, { depth: 'full' })).toMatchObject({ verdict: 'ok', depth: 'full' });
      }
      await flipByte(ucas[0], 500);
      expect((await inspect(utoc, { depth: 'full' })).verdict).toBe('failed');
    });

    test('is damaged when it is cut or has another size than the index says', async () => {
      const block = compress(TEXT);
      for (const [bytes, size] of [
        [block.subarray(0, block.length >> 1), TEXT.length],
        [block, TEXT.length - 1],
        [block, TEXT.length + 1],
        [block, 1],
      ] as const)
        await expect(decodeBlock(bytes, size, method, undefined)).rejects.toMatchObject({ code: 'damaged' });
    });

    test('gives the promised size or damage for any changed byte, and still decodes afterwards', async () => {
      const plain = TEXT.subarray(0, 4000);
      const block = compress(plain);
      await fc.assert(
        fc.asyncProperty(fc.nat(block.length - 1), fc.nat(255), async (at, byte) => {
          const outcome = await decodeBlock(Buffer.from(block.with(at, byte)), 4000, method, undefined).then(
            ({ length }) => length,
            ({ code }) => code,
          );
          expect([4000, 'damaged']).toContain(outcome);
        }),
        { seed: 1, numRuns: 300 },
      );
      expect(await decodeBlock(block, 4000, method, undefined)).toEqual(plain);
    });
  },
);
