import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listTree } from '@carla/fixtures';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { identifyAssetPackage } from '../src/archive/arrival.js';
import { listAddOns, removeAddOn } from '../src/index.js';
import { journalSchema } from '../src/journal/journal.js';
import { recordSchema } from '../src/record/record.js';
import { scratch, snapshot } from './support.js';

// Written by format 1, and never to be written again: First and Second are installed, and the import of Third was killed.
const SAMPLE = join(import.meta.dirname, 'cases/format-1');

function sample() {
  const root = join(scratch(), 'release');
  cpSync(SAMPLE, root, { recursive: true });
  mkdirSync(join(root, 'CarlaUE4/Binaries'));
  return root;
}

// `npx vitest run packages/add-ons --update` rewrites the files.
test.each([
  ['installed', recordSchema, 'installed.json'],
  ['journal', journalSchema, 'unfinished/journal.json'],
])('the published schema of %s is the zod schema, and accepts the sample', async (name, schema, file) => {
  const published = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  const style = { ...(await resolveConfig(import.meta.filename)), parser: 'json' };
  await expect(await format(JSON.stringify(published), style)).toMatchFileSnapshot(`../${name}.schema.json`);
  const stored = JSON.parse(readFileSync(join(SAMPLE, '.carla-package', file), 'utf8'));
  expect(z.fromJSONSchema(published).safeParse(stored).error).toBeUndefined();
});

test('a release of format 1 is mended, listed and emptied', async () => {
  const root = sample();
  const road = () => readFileSync(join(root, 'CarlaUE4/Content/road'), 'utf8');
  expect(road()).toBe('third');
  await removeAddOn('Second', root);
  expect(road()).toBe('first');
  expect(await listAddOns(root)).toMatchObject({ ok: true, addons: [{ name: 'First', version: '0.9.16' }] });
  await removeAddOn('First', root);
  expect(road()).toBe('stock');
  expect(await listTree(root)).toEqual([
    'CarlaUE4/',
    'CarlaUE4/Binaries/',
    'CarlaUE4/Content/',
    'CarlaUE4/Content/road',
  ]);
});

test.each([
  ['installed.json', 'is cut short', (text) => text.slice(0, 50), 'damaged'],
  [
    'installed.json',
    'is of a later format',
    (text) => text.replace(/"formatVersion": ?1/, '"formatVersion":2'),
    'unsupported',
  ],
  [
    'installed.json',
    'names a file outside',
    (text) => text.replace('CarlaUE4/Content/road', '../road'),
    'damaged',
  ],
  [
    'unfinished/journal.json',
    'names a file outside',
    (text) => text.replace('CarlaUE4/Content/road', '/road'),
    'damaged',
  ],
])('an %s that %s is an error', async (name, _, spoil, code) => {
  const root = sample();
  if (name === 'installed.json') await removeAddOn('Third', root);
  const file = join(root, '.carla-package', name);
  writeFileSync(file, spoil(readFileSync(file, 'utf8')));
  const before = await snapshot(root);
  await expect(removeAddOn('First', root)).rejects.toMatchObject({ code, fix: expect.any(String) });
  expect(await snapshot(root)).toEqual(before);
});

test.each([
  ['Park_0.9.16.tar.gz', ['Park'], 'Park', '0.9.16'],
  ['download (1).tar.gz', ['Park'], 'Park', null],
  ['AdditionalMaps_0.9.15.tar.gz', ['Town06', 'Town07'], 'AdditionalMaps', '0.9.15'],
  ['Town06_Opt_294096e.zip', [], 'Town06_Opt', '294096e'],
])('%s with the definitions %j is %s %s', (archive, definitions, name, version) => {
  const files = definitions.map((stem) => ({ path: `CarlaUE4/Content/Config/${stem}.Package.json` }));
  expect(identifyAssetPackage(archive, files)).toEqual({ name, version });
});
