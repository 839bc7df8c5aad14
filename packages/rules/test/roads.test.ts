import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, roadFile } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRoads, roadsFor } from '../src/index.js';
import { CASES, inPieces, readCase, TOWN_CHANGES } from './support.js';

const judge = (text) => readRoads([Buffer.from(text)]);
const clean = readCase('clean.xodr').toString();

it.each(Object.entries(CASES))('%s: %o, in pieces of any size', async (name, { status }) => {
  const whole = await judge(readCase(name));
  expect(roadsFor(whole, { version: '0.9.16' }).status).toBe(status);
  expect([whole.problem, whole.fix].map((text) => text !== undefined)).toEqual(
    Array(2).fill(status !== 'pass'),
  );
  for (const size of [1, 7, 100]) expect(await readRoads(inPieces(readCase(name), size))).toEqual(whole);
});

it.each([
  ['empty.xodr', 'is empty'],
  ['lfs-pointer.xodr', 'is a Git LFS pointer'],
  ['unclosed-tag.xodr', 'line 3'],
  ['unquoted-attribute.xodr', 'line 4'],
  ['cut-short.xodr', 'the file ends inside'],
  ['error-page.xodr', 'its root is <html>'],
  ['link-to-absent-lane.xodr', 'lane -1 of road 1 leads to lane -4, which road 2 lacks'],
  ['no-geometry.xodr', 'road 1 has no geometry'],
  ['junction-to-absent-road.xodr', 'junction 9 connects to road 77'],
  ['georeference-text.xodr', '+lat_0=north'],
  ['text-ids.xodr', '"road_'],
  ['link-to-absent-road.xodr', 'road 1 to the road or junction 7'],
  ['decimal-comma.xodr', 'road 1 (a="3,5")'],
])('%s names what is at fault: %s', async (name, words) => {
  expect((await judge(readCase(name))).problem).toContain(words);
});

it.each([
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['single quotes', clean.replaceAll('"', "'")],
  ['a tail of zeros', `${clean}\0\0<junk`],
  ['a comment with tags', clean.replace('<road ', '<!-- <road id=x> --><road ')],
  ['a document type', clean.replace('<OpenDRIVE>', '<!DOCTYPE x [<!ENTITY a "b">]><OpenDRIVE>')],
  ['a bad link against the traffic', clean.replace('<predecessor id="-1"/>', '<predecessor id="-4"/>')],
])('passes %s', async (_, text) => {
  expect(await judge(text)).toEqual({ status: 'pass', roads: 2, junctions: 0, length: 100 });
});

it.each(TOWN_CHANGES)('judges a town with %s', async (_, change, problem) => {
  const bytes = Buffer.from(change(readCase('small-town.xodr').toString()));
  for (const size of [1, bytes.length]) {
    expect(await readRoads(inPieces(bytes, size))).toMatchObject(
      problem === null ? { status: 'pass' } : { status: 'fail', problem: expect.stringContaining(problem) },
    );
  }
});

it('passes what the fixtures write', async () => {
  expect(await judge(roadFile({ roads: 5, length: 20 }))).toMatchObject({ status: 'pass', length: 100 });
});

it('skips a file past its limits', async () => {
  expect((await judge(`<OpenDRIVE>${'<a>'.repeat(20_000)}`)).status).toBe('skip');
});

it('gives any damaged file one verdict, however it is cut into pieces', async () => {
  const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(9), fc.constantFrom(...'<>/"= &\n0-x!?')));
  await fc.assert(
    fc.asyncProperty(edits, fc.integer({ min: 1, max: 200 }), async (changes, size) => {
      const text = changes.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        clean,
      );
      const [whole, pieces] = [await judge(text), await readRoads(inPieces(Buffer.from(text), size))];
      expect(pieces.status).toBe(whole.status);
    }),
    { seed: 11, numRuns: 300 },
  );
});

it.skipIf(!HAS_CORPUS)('measures the real Town02', async () => {
  const data = await readRoads(inPieces(readFileSync(join(CORPUS, 'roads/Town02_Aurova.xodr')), 65_536));
  expect(data).toEqual({ status: 'pass', roads: 84, junctions: 8, length: expect.closeTo(2000, -1) });
});
