import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, roadFile } from '@carla/fixtures';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRoads } from '../../src/index.js';
import { CASES, casePath, readCase, TOWN_CHANGES } from '../support.js';
import { edited, mutationsOf, type Edit } from './mutations.js';

const { CARLA_CLIENT_PYTHON = '', CARLA_ROAD_MUTATIONS } = process.env;

/** What CARLA's own loader does with each file: `loads`, `no waypoints`, `refuses`, `throws`, `crashes` or `hangs`. */
function load(files: [path: string, edits: Edit[]][]) {
  const options = { input: JSON.stringify(files), encoding: 'utf8' } as const;
  const outcomes = execFileSync(CARLA_CLIENT_PYTHON, [join(import.meta.dirname, 'load.py')], options);
  return outcomes.trim().split('\n');
}

async function compare(path: string, count: number) {
  const text = readFileSync(path, 'latin1');
  const mutations = fc.sample(mutationsOf(text), {
    seed: 11,
    numRuns: Number(CARLA_ROAD_MUTATIONS ?? count),
  });
  const outcomes = load(mutations.map(({ edit }) => [path, [edit]]));
  const results = [];
  for (const [number, { label, edit }] of mutations.entries()) {
    const { status, problem } = await readRoads([Buffer.from(edited(text, [edit]), 'latin1')]);
    results.push({ label, carla: outcomes[number], status, problem });
  }
  const rejected = results.filter(({ carla }) => carla !== 'loads');
  const missed = rejected.filter(({ status }) => status !== 'fail');
  const falseAlarms = results.filter(({ carla, status }) => carla === 'loads' && status === 'fail');
  if (CARLA_ROAD_MUTATIONS !== undefined) {
    console.log(`${path}: CARLA rejects ${rejected.length}, of which we miss ${missed.length}`);
    console.table(missed);
  }
  return { falseAlarms, rejected: rejected.length / results.length, missed: missed.length / rejected.length };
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
    const outcomes = load(
      texts.map((text) => [casePath('empty.xodr'), [[0, 0, Buffer.from(text).toString('latin1')]]]),
    );
    expect(outcomes.map((outcome) => outcome === 'loads')).toEqual([
      true,
      ...TOWN_CHANGES.map(([, , problem]) => problem === null),
    ]);
  });

  it.for([
    ['a small town', casePath('small-town.xodr'), 400, true],
    ['the real Town02', join(CORPUS, 'roads/Town02_Aurova.xodr'), 120, HAS_CORPUS],
  ] as const)(
    'no mutation of %s fails that it loads, and most that it rejects do',
    { timeout: CARLA_ROAD_MUTATIONS === undefined ? undefined : Infinity },
    async ([, path, count, isThere], { skip }) => {
      skip(!isThere);
      const { falseAlarms, rejected, missed } = await compare(path, count);
      expect(falseAlarms).toEqual([]);
      expect(rejected).toBeGreaterThan(0.15);
      expect(rejected).toBeLessThan(0.6);
      expect(missed).toBeLessThan(0.15);
    },
  );
});
