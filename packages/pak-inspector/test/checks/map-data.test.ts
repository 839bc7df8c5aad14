import { join } from 'node:path';
import { meshFile, roadFile, trafficFile, writeContentPack } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, scratch, ue4, ue5 } from '../support.js';

const ROADS = 'Carla/Maps/OpenDrive/Town02.xodr';
const CACHE = 'Carla/Maps/TM/Town02.bin';
const town02 = (report) => report.package.maps.find(({ name }) => name === 'Town02');

it.each([
  ['cut short', trafficFile().subarray(0, 700)],
  ['made for other roads', trafficFile({ roads: 3 })],
])('warns of a traffic cache that is %s', async (words, cache) => {
  const report = await inspectAlike(await ue4({ content: { [CACHE]: cache } }));
  expectProblems(report, ['warn map-traffic'], words);
  expect(town02(report)).toMatchObject({ roads: true, traffic: false });
});

it('leaves roads past the limits of the reader unproven', async () => {
  const report = await inspect(await ue4({ content: { [ROADS]: `<OpenDRIVE>${'<a>'.repeat(20_000)}` } }));
  expect([report.verdict, town02(report).roads]).toEqual(['unproven', null]);
});

it.each([
  ['+proj=merc +lat_0=north', ['fail map-roads'], []],
  ['+proj=utm +zone=N32', [], ['fail map-roads']],
])("judges %s by the package's version of CARLA", async (text, on0916, on10) => {
  const options = { maps: ['Town02'], content: { [ROADS]: roadFile().replace(/\+proj[^\]]*/, text) } };
  expect(problems(await inspect(await ue4(options)))).toEqual(on0916);
  expect(problems(await inspect((await ue5(options)).folder))).toEqual(on10);
});

describe("a pack's map that the base has files for", () => {
  const SAME = roadFile({ name: 'Town06' });

  it.each([
    ['the same files', {}, []],
    [
      'the same roads as Windows saves them',
      { 'Maps/OpenDrive/Town06.xodr': `\ufeff${SAME.replaceAll('\n', '\r\n')}` },
      [],
    ],
    ['no roads of its own', { 'Maps/OpenDrive/Town06.xodr': null }, []],
    ['other roads', { 'Maps/OpenDrive/Town06.xodr': roadFile({ roads: 3 }) }, ['fail import-conflict']],
    ['another mesh', { 'Maps/Nav/Town06.bin': meshFile({ tiles: 2 }) }, ['warn import-conflict']],
    ['another cache', { 'Maps/TM/Town06/Town06.bin': trafficFile({ roads: 1 }) }, ['warn import-conflict']],
  ])('with %s', async (_, content, expected) => {
    const base = await ue5();
    const options = { maps: ['Town06'], content };
    const { folder } = await writeContentPack(scratch('Harbors'), options);
    expect(problems(await inspect(folder, { base: base.folder }))).toEqual(expected);
    await writeContentPack(join(base.project, 'Packs/Harbors'), options);
    expect(problems(await inspect(base.folder))).toEqual(expected);
  });
});

it("counts only the traffic file of a pack that has its map's name", async () => {
  const content = { 'Maps/TM/Harbor/Harbor.bin': null, 'Maps/TM/Harbor/Other.bin': trafficFile() };
  const report = await inspect((await writeContentPack(scratch('Harbors'), { content })).folder);
  expect(report.findings.filter(({ id }) => id === 'map-traffic')).toMatchObject([
    { status: 'warn', message: expect.stringContaining('Harbor has no TM data') },
  ]);
});
