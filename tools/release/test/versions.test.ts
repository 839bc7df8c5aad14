import { expect, test } from 'vitest';
import { isSameApi } from '../src/api/snapshot.js';
import { lowestSiblings } from '../src/versions/lowest.js';
import { planRelease } from '../src/versions/plan.js';

const workspace = (...changed) =>
  Object.entries({ report: {}, rules: { report: '^0.1.0' }, probe: { rules: '^0.1.0' } }).map(
    ([name, dependencies]) => ({
      manifest: { name, dependencies },
      hasNewApi: changed.includes(name),
    }),
  );

test.each([
  ['a fix raises nothing', ['report'], [], [], []],
  ['a new API raises the direct dependents', ['report'], ['report'], [], ['rules needs report']],
  ['a dependent waits for an unreleased API', ['rules'], ['report'], ['report'], []],
  ['both can be released together', ['rules', 'report'], ['report'], [], ['rules needs report']],
  ['an API that a package does not import holds nothing up', ['probe'], ['report'], [], []],
])('%s', (_, released, changed, alsoNeeded, raised) => {
  const plan = planRelease(released, workspace(...changed));
  expect(plan.alsoNeeded).toEqual(alsoNeeded);
  expect(plan.raises.map(({ dependent, library }) => `${dependent} needs ${library}`)).toEqual(raised);
});

test('a comment is no change of the API, and a parameter is', () => {
  const before = '/** Old. */\ndeclare function a(): void;';
  expect(isSameApi(before, '/** New. */\n\ndeclare function a(): void;\n')).toBe(true);
  expect(isSameApi(before, 'declare function a(b?: string): void;')).toBe(false);
});

test('the lowest sibling is the highest of the floors that the lowest versions ask for', async () => {
  const registry = {
    '@carla/probe@0.3.0': { '@carla/report': '^0.1.0', '@carla/rules': '^0.1.1', zod: '^4.0.0' },
    '@carla/rules@0.1.1': { '@carla/report': '^0.1.2' },
    '@carla/rules@0.1.2': { '@carla/report': '^0.1.9' },
  };
  const lowest = await lowestSiblings(
    '@carla/probe',
    '0.3.0',
    async (name, version) => registry[`${name}@${version}`] ?? {},
  );
  expect(Object.fromEntries(lowest)).toEqual({ '@carla/report': '0.1.2', '@carla/rules': '0.1.1' });
});
