import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { roadFile } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { readRoads, roadsFor } from '../src/index.js';
import { readCase } from './support.js';

const read = (name) => readFileSync(join(import.meta.dirname, 'cases/more-roads', name));
const judge = (name) => readRoads([read(name)]);

/** Whether each of four real loaders accepts each file. */
const ACCEPTS: Record<string, Record<string, boolean>> = JSON.parse(read('expected.json').toString());

it.each([
  [{ engine: 'ue4', version: '0.9.16' }, ['0.9.16']],
  [{ engine: 'ue4', version: '0.9.15.2' }, ['0.10.0']],
  [{ engine: 'ue5', version: '0.10.0' }, ['0.10.0', 'ue5-dev']],
  [{ engine: 'ue5', version: '0.10.0', isUe58: true }, ['ue58-dev']],
  [{ engine: 'ue5', version: '1.0' }, ['ue58-dev']],
  [{ engine: 'ue4', version: '0.9.16-12-g1234abc' }, ['0.9.16', '0.10.0', 'ue5-dev']],
  [{}, ['0.9.16', '0.10.0', 'ue5-dev', 'ue58-dev']],
] as const)('for %j, fails what all of %j reject, and warns of what some do', async (carla, loaders) => {
  for (const [name, accepts] of Object.entries(ACCEPTS)) {
    const count = loaders.filter((loader) => accepts[loader]).length;
    const expected = count === loaders.length ? 'pass' : count === 0 ? 'fail' : 'warn';
    expect(roadsFor(await judge(name), carla).status, name).toBe(expected);
  }
});

it.each([
  ['late-geometry', 'the first geometry of road'],
  ['late-lane-offset', 'the first laneOffset of road'],
  ['late-elevation', 'the first elevation of road'],
  ['late-width', 'has no width before'],
  ['zero-length', 'is 0 m long'],
  ['section-at-road-end', 'has a lane section from s=50'],
  ['negative-section', 'has a lane section from s=-'],
  ['repeated-section', 'is in two lane sections'],
  ['speed-name', 'is named like a speed sign'],
  ['negative-signal', 'is at s=-'],
  ['lane-gap', 'but no lane'],
  ['no-centre-lane-ahead', 'leads to lane 0'],
  ['junction-lane-link', 'leads to lane -3, which road 2 lacks (only in CARLA 0.10.0'],
  ['georeference-zone', '+zone=N32'],
])('%s names what is at fault: %s', async (name, words) => {
  expect((await judge(`${name}.xodr`)).problem).toContain(words);
});

const object = (attributes) => `<objects><object id="5" ${attributes}/></objects>`;
const REFERENCE = '<signals><signalReference id="5" s="1"/></signals>';

it.each([
  [object('name="Speed_30" s="1"') + REFERENCE, 'pass', 'pass'],
  [object('name="Stencil_STOP" s="1"') + REFERENCE, 'pass', 'fail'],
  [object('name="Stencil_Arrow" s="-1"'), 'pass', 'fail'],
  [object('name="Speed_crosswalk"'), 'fail', 'pass'],
  [object('name="Speed_Info"'), 'pass', 'pass'],
  [object('name="Speed_1e999"'), 'fail', 'fail'],
])('%s: %s in 0.9.15, and %s in 0.9.16', async (xml, ...statuses) => {
  const data = await readRoads([
    Buffer.from(readCase('clean.xodr').toString().replace('</road>', `${xml}</road>`)),
  ]);
  expect(['0.9.15', '0.9.16'].map((version) => roadsFor(data, { version }).status)).toEqual(statuses);
});

it('only warns of a signal without a position on a road whose id is repeated', async () => {
  const road = /<road .*?<\/road>/s.exec(roadFile({ roads: 1 }))[0];
  const lost = road.replace('x="0"', 'x="nan"').replace('</road>', `${object('name="Speed_30"')}</road>`);
  const bare = road.replace(/<lanes>.*<\/lanes>/s, '');
  expect((await readRoads([Buffer.from(`<OpenDRIVE>${lost}${bare}</OpenDRIVE>`)])).status).toBe('warn');
});

it.each([
  ['', 'warn'],
  ['<signals><signal id="1" s="5" t="-6"/></signals>', 'fail'],
])('an arc of curvature 0 with %j gets %s', async (signals, status) => {
  const text = readCase('clean.xodr').toString().replace('<line/>', '<arc curvature="0"/>');
  expect(await readRoads([Buffer.from(text.replace('</road>', `${signals}</road>`))])).toMatchObject({
    status,
    problem: expect.stringContaining('an arc of curvature 0'),
  });
});
