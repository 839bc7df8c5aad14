import { expect, test } from 'vitest';
import { about, createReport, fail, warn } from '../src/index.js';

const findings = [
  about('Town12', warn('map-navigation', 'a', 'fix', 'Content/Maps/Town12/Town12.umap')),
  about('Town1', warn('map-navigation', 'b', 'fix')),
  about('Town12', fail('map-roads', 'c', 'fix')),
];

test.each([
  ['map-navigation', ['skip', 'skip', 'fail']],
  ['map-navigation:Town12', ['skip', 'warn', 'fail']],
  ['map-navigation:town1', ['warn', 'skip', 'fail']],
  ['map-navigation:Town12.umap', ['skip', 'warn', 'fail']],
  ['map-navigation:12', ['warn', 'warn', 'fail']],
  ['map-navigation:', ['warn', 'warn', 'fail']],
])('ignoring %s', (excuse, statuses) => {
  expect(createReport(findings, { ignore: [excuse] }).findings.map(({ status }) => status)).toEqual(statuses);
});

test('a job that was not done cannot be excused, and the report says so', () => {
  const judge = (binding) => createReport([fail('build', 'a', 'fix')], { ignore: ['build'] }, [], binding);
  expect(judge(undefined)).toMatchObject({ ok: true, notes: [] });
  expect(judge(['build'])).toMatchObject({
    ok: false,
    notes: ['A failure of build cannot be ignored here.'],
  });
});
