import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LFS_POINTER, roadFile, trafficCache, trafficFile } from '@carla/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { judgeTraffic, readRoads, readTraffic } from '../src/index.js';
import { inPieces, readCase } from './support.js';

const REAL = readFileSync(join(import.meta.dirname, 'cases/more-roads/clean.tm.bin'));
const ROADS = roadFile();
const POINT = { id: 7n, road: 1, lane: -1, s: 10 };
const one = (changes, isOld = false) => trafficCache([{ ...POINT, ...changes }], isOld);

async function judge(cache, roads: string | Buffer = ROADS, carla = {}) {
  return judgeTraffic(await readTraffic([Buffer.from(cache)]), await readRoads([Buffer.from(roads)]), carla);
}

it("passes the cache that CARLA's client wrote", async () => {
  expect(await readTraffic([REAL])).toEqual({ status: 'pass', waypoints: 20, isOldLayout: false });
  expect(await judge(REAL, readCase('clean.xodr'))).toEqual({ status: 'pass' });
});

it.each([
  ['what the fixtures write', trafficFile()],
  ['bytes after the last record', Buffer.concat([trafficFile(), Buffer.from('more')])],
  ['a waypoint just before the end', one({ s: 49.999 })],
  ['a waypoint on a sidewalk', one({ lane: 2 })],
])('passes %s', async (_, cache) => {
  expect(await judge(cache)).toEqual({ status: 'pass' });
});

it.each([
  ['is empty', ''],
  ['is a Git LFS pointer', LFS_POINTER],
  ['holds no waypoint', Buffer.alloc(600)],
  ['is no traffic cache', '<html>Not found</html>'],
  ['links to a waypoint that it lacks', one({ next: [8n] })],
  ['links to a waypoint that it lacks', one({ previous: [7n + 2n ** 32n] })],
  ['links to a waypoint that it lacks', one({ right: 6n })],
  ['there is no road 3', trafficFile({ roads: 3 })],
  ['road 1 is 50 m long, and has no s=50', one({ s: 50 })],
  ['has no s=-1', one({ s: -1 })],
  ['has no s=NaN', one({ s: NaN })],
  ['road 1 has no lane -3 at s=10', one({ lane: -3 })],
])('warns that it %s', async (words, cache) => {
  expect(await judge(cache)).toMatchObject({ status: 'warn', problem: expect.stringContaining(words) });
});

it('looks for the lane in the section that holds the waypoint', async () => {
  const narrow = '<laneSection s="20"><center><lane id="0"/></center></laneSection></lanes>';
  const roads = ROADS.replace('</lanes>', narrow);
  expect((await judge(one({ s: 19.9 }), roads)).status).toBe('pass');
  expect((await judge(one({ s: 20 }), roads)).problem).toContain('no lane -1 at s=20');
});

it.each([
  [true, '0.9.12', 'pass'],
  [true, '0.9.16', 'warn'],
  [true, null, 'warn'],
  [false, '0.9.12', 'warn'],
])('with the old layout %s, CARLA %s gets %s', async (isOld, version, status) => {
  const cache = trafficCache(
    [
      { ...POINT, next: [8n] },
      { ...POINT, id: 8n },
    ],
    isOld,
  );
  const verdict = await judge(cache, ROADS, { version });
  expect([verdict.status, verdict.problem?.includes('0.9.12') ?? true]).toEqual([status, true]);
});

const caches = fc
  .uniqueArray(fc.bigInt({ min: 1n, max: 2n ** 64n - 1n }), { minLength: 2, maxLength: 30 })
  .chain((ids) => {
    const [id, links] = [fc.constantFrom(...ids), fc.array(fc.constantFrom(...ids), { maxLength: 4 })];
    return fc.tuple(
      ...ids.map((own) => fc.record({ id: fc.constant(own), next: links, previous: links, left: id })),
    );
  })
  .map((waypoints) => waypoints.map((waypoint) => ({ ...POINT, ...waypoint })));

it('passes any sound cache in pieces of any size, and warns once it is cut', async () => {
  await fc.assert(
    fc.asyncProperty(caches, fc.integer({ min: 1, max: 300 }), fc.nat(), async (waypoints, size, cut) => {
      const bytes = trafficCache(waypoints);
      expect(await readTraffic(inPieces(bytes, size))).toMatchObject({
        status: 'pass',
        waypoints: waypoints.length,
      });
      expect((await judge(bytes.subarray(0, cut % bytes.length))).status).toBe('warn');
    }),
    { seed: 11, numRuns: 100 },
  );
});

it('gives any damaged cache one verdict, however it is cut into pieces', async () => {
  const edits = fc.array(fc.tuple(fc.nat(REAL.length - 1), fc.nat(255)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(edits, fc.integer({ min: 1, max: 300 }), async (changes, size) => {
      const bytes = Buffer.from(REAL);
      for (const [at, value] of changes) bytes[at] = value;
      expect(await readTraffic(inPieces(bytes, size))).toEqual(await readTraffic([bytes]));
    }),
    { seed: 11, numRuns: 200 },
  );
});
