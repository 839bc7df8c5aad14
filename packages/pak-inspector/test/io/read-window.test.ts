import { gzipSync } from 'node:zlib';
import { noise } from '@carla/fixtures';
import { Progress } from '@carla/kit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { ByteSource } from '../../src/io/byte-source.js';
import { InflatedSource } from '../../src/io/inflated-source.js';
import { ReadWindow } from '../../src/io/read-window.js';

const DATA = noise(7 * 2 ** 20);

function inMemory(bytes: Buffer, reads: [number, number][] = []): ByteSource {
  return {
    size: bytes.length,
    read: async (target, offset) => {
      const count = bytes.subarray(offset).copy(target);
      reads.push([offset, offset + count]);
      return count;
    },
    isFar: () => false,
    release: async () => {},
  };
}

const step = fc.oneof(fc.nat(40), fc.nat(3000), fc.nat(700_000));
const moves = fc.array(fc.tuple(step, step), { maxLength: 30, size: 'max' });

it('a window gives the right bytes and never reads backwards', () =>
  fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const reads: [number, number][] = [];
      const window = new ReadWindow(inMemory(DATA, reads));
      let offset = 0;
      for (const [gap, length] of steps) {
        offset += gap;
        if (offset + length > DATA.length) break;
        expect((await window.view(offset, length)).equals(DATA.subarray(offset, offset + length))).toBe(true);
      }
      expect(reads.filter(([start], index) => start < (reads[index - 1]?.[1] ?? 0))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  ));

it('a gzip stream gives the right bytes in any order, and to readers that overlap', async () => {
  const source = new InflatedSource(inMemory(gzipSync(DATA, { level: 0 })), 'gzip', new Progress({}));
  const offsets = [5_000_000, 10, 3_000_000, 2_999_999, DATA.length - 100];
  const read = async (offset: number) => {
    const target = Buffer.alloc(1_200_000);
    return target
      .subarray(0, await source.read(target, offset))
      .equals(DATA.subarray(offset, offset + 1_200_000));
  };
  expect(await Promise.all(offsets.map(read))).toEqual(offsets.map(() => true));
  await source.release();
});
