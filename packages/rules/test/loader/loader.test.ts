import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, roadFile } from '@carla/fixtures';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRoads, roadsFor } from '../../src/index.js';
import { CASES, casePath, readCase, TOWN_CHANGES } from '../support.js';
import { edited, mutationsOf, type Edit } from './mutations.js';
import { roadNetworks } from './networks.js';

const { CARLA_CLIENT_PYTHON = '', CARLA_ROAD_MUTATIONS, CARLA_ROAD_SEED = '11' } = process.env;
const seed = Number(CARLA_ROAD_SEED);
const timeout = CARLA_ROAD_MUTATIONS === undefined ? undefined : Infinity;

/** What CARLA's own loader does with each file: `loads`, `no waypoints`, `refuses`, `throws`, `crashes` or `hangs`. */
function load(files: [path: string, edits: Edit[]][]) {
  const options = { input: JSON.stringify(files), encoding: 'utf8' } as const;
  const outcomes = execFileSync(CARLA_CLIENT_PYTHON, [join(import.meta.dirname, 'load.py')], options);
  return outcomes.trim().split('\n');
}

const inline = (text: string): [string, Edit[]] => [casePath('empty.xodr'), [[0, 0, text]]];

/** Gives the same files to the real loader and to ours. Each text holds one byte in each character. */
async function compare(
  name: string,
  files: { label: string; text: () => string; input: [string, Edit[]] }[],
) {
  const outcomes = load(files.map(({ input }) => input));
  const results = [];
  for (const [number, { label, text }] of files.entries()) {
    const { status, problem } = roadsFor(await readRoads([Buffer.from(text(), 'latin1')]), {
      version: '0.9.16',
    });
    results.push({ label, carla: outcomes[number], status, problem });
  }
  const rejected = results.filter(({ carla }) => carla !== 'loads');
  const missed = rejected.filter(({ status }) => status !== 'fail');
  const falseAlarms = results.filter(({ carla, status }) => carla === 'loads' && status === 'fail');
  if (CARLA_ROAD_MUTATIONS !== undefined) {
    console.log(`${name}: CARLA rejects ${rejected.length}, of which we miss ${missed.length}`);
    console.table(missed);
  }
  expect(falseAlarms).toEqual([]);
  expect(rejected.length / results.length).toBeGreaterThan(0.15);
  expect(rejected.length / results.length).toBeLessThan(0.6);
  // Whether a lane without a position crashes the loader depends on the order of a hash table, so it only warns.
  const byChance = missed.filter(({ problem }) => problem?.includes('waypoints there have no position'));
  expect(byChance.length / rejected.length).toBeLessThan(0.03);
  expect((missed.length - byChance.length) / rejected.length).toBeLessThanOrEqual(0.01);
}

describe.skipIf(CARLA_CLIENT_PYTHON === '')("against CARLA's own road loader", () => {
  it('the cases that fail are exactly those that it gives no waypoints for', () => {
    const names = Object.keys(CASES);
    const outcomes = load(names.map((name) => [casePath(name), []]));
    expect(names.filter((_, number) => outcomes[number] !== 'loads')).toEqual(
      names.filter((name) => CASES[name].status === 'fail'),
    );
  });

  it('so are the changes to a small town, and it loads what the fixtures write', () => {
    const town = readCase('small-town.xodr').toString();
    const texts = [roadFile(), ...TOWN_CHANGES.map(([, change]) => change(town))];
    const outcomes = load(texts.map((text) => inline(Buffer.from(text).toString('latin1'))));
    expect(outcomes.map((outcome) => outcome === 'loads')).toEqual([
      true,
      ...TOWN_CHANGES.map(([, , problem]) => problem === null),
    ]);
  });

  it.for([
    ['a small town', casePath('small-town.xodr'), 400, true],
    ['the real Town02', join(CORPUS, 'roads/Town02_Aurova.xodr'), 50, HAS_CORPUS],
  ] as const)(
    'no mutation of %s fails that it loads, and 99 in 100 that it rejects do',
    { timeout },
    async ([name, path, count, isThere], { skip }) => {
      skip(!isThere);
      const text = readFileSync(path, 'latin1');
      const mutations = fc.sample(mutationsOf(text), {
        seed,
        numRuns: Number(CARLA_ROAD_MUTATIONS ?? count),
      });
      await compare(
        name,
        mutations.map(({ label, edit }) => ({
          label,
          text: () => edited(text, [edit]),
          input: [path, [edit]],
        })),
      );
    },
  );

  it('no random network fails that it loads, and 99 in 100 that it rejects do', { timeout }, async () => {
    const texts = roadNetworks(seed, Number(CARLA_ROAD_MUTATIONS ?? 200));
    await compare(
      'random networks',
      texts.map((text, number) => ({ label: `network ${number}`, text: () => text, input: inline(text) })),
    );
  });
});
