import { readFileSync, writeFileSync } from 'node:fs';
import { writeIoStore } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { problems, said, scratch } from '../support.js';

const ENTRIES = [
  { path: 'CarlaUnreal/Content/Maps/Town01.umap' },
  { path: 'CarlaUnreal/Content/Stone.ubulk' },
  { path: 'CarlaUnreal/Content/Straße地.uasset' },
  { path: 'CarlaUnreal/Plugins/Carla/Content/Sensor.uasset' },
  { path: 'CarlaUnreal/Plugins/Carla/Content/Camera.uasset' },
  { path: 'Engine/Content/Cube.uasset' },
  { path: 'Engine/Plugins/Folder/Content/Odd.uasset', packageName: '/NotLikeItsFolder/Odd' },
  { path: 'Pack/Content/Hut.uasset', packageName: '/Pack/Hut' },
];

it('names that match their package ids are verified, whatever they are mounted under', async () => {
  const { utoc } = await writeIoStore(scratch('a'), ENTRIES);
  expect(problems(await inspect(utoc, { depth: 'full' }))).toEqual([]);
});

it.each([
  ['Town01', 'Town02'],
  ['Maps', 'Mops'],
  ['.umap', '.umop'],
  ['Stone', 'Stane'],
  ['Sensor', 'Censor'],
  ['Cube', 'Tube'],
])('a .utoc in which %s has become %s is not verified', async (from, to) => {
  const { utoc } = await writeIoStore(scratch('a'), ENTRIES);
  writeFileSync(utoc, readFileSync(utoc, 'latin1').replace(from, to), 'latin1');
  const report = await inspect(utoc, { depth: 'full' });
  expect(problems(report)).toEqual(['fail container-integrity']);
  expect(said(report, 'container-integrity')).toMatch(
    new RegExp(`1 file name does not match its package id.*${to}`),
  );
});
