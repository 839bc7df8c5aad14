import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, LFS_POINTER, meshFile, noise } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readMesh } from '../src/index.js';
import { inPieces } from './support.js';

function changed(at, byte) {
  const bytes = meshFile();
  bytes[at % bytes.length] = byte;
  return bytes;
}

it.each([1, 13, 10_000])('counts the sidewalks of all tiles, in pieces of %i', async (size) => {
  expect(await readMesh(inPieces(meshFile({ tiles: 3 }), size))).toEqual({ status: 'pass', sidewalks: 12 });
});

it.each([
  ['is empty', Buffer.alloc(0)],
  ['is a Git LFS pointer', Buffer.from(LFS_POINTER)],
  ['is not a navigation mesh', noise(900, 'mesh')],
  ['of version 2', changed(4, 2)],
  ['is cut short', meshFile().subarray(0, -1)],
  ['is cut short', changed(8, 2)],
  ['is damaged in tile 1', changed(48, 0)],
  ['is damaged in tile 1', changed(48 + 26, 1)],
  ['has no sidewalk', meshFile({ sidewalks: 0 })],
])('warns of one that %s', async (problem, bytes) => {
  expect(await readMesh([bytes])).toMatchObject({
    status: 'warn',
    problem: expect.stringContaining(problem),
  });
});

it('gives damaged input a verdict', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(200), fc.nat(255), async (at, byte) => {
      const { status, sidewalks } = await readMesh([changed(at, byte)]);
      expect(status).toBe(sidewalks > 0 ? 'pass' : 'warn');
    }),
    { seed: 11, numRuns: 300 },
  );
});

it.skipIf(!HAS_CORPUS)('reads real meshes', async () => {
  const read = (name) => readMesh([readFileSync(join(CORPUS, `roads/${name}_Aurova.bin`))]);
  expect(await read('Town02')).toEqual({ status: 'pass', sidewalks: 48 });
  expect((await read('Town03')).status).toBe('pass');
});
