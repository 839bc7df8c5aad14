import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listTree } from '@carla/fixtures';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { identifyAssetPackage } from '../src/archive/arrival.js';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import { journalSchema, mendJournal } from '../src/journal/journal.js';
import { recordSchema } from '../src/record/record.js';
import { assetPackage, failures, scratch, snapshot } from './support.js';

// Written by format 1, and never to be written again: First and Second are installed, and the import of Third was killed.
const SAMPLE = join(import.meta.dirname, 'cases/format-1');

function sample() {
  const root = copyOf(SAMPLE);
  mkdirSync(join(root, 'CarlaUE4/Binaries'));
  return root;
}

function copyOf(folder) {
  const root = join(scratch(), 'release');
  cpSync(folder, root, { recursive: true });
  return root;
}

// Release b5c6367 wrote these, and was killed just before it would have deleted its journal.
const released = (name) => copyOf(join(import.meta.dirname, 'cases/b5c6367', name));

test('the asset packages of release b5c6367 are mended, updated by a prop in common, and removed', async () => {
  const root = released('asset-packages');
  const road = () => readFileSync(join(root, 'CarlaUE4/Content/road'), 'utf8');
  const update = await assetPackage(scratch(), 'map_package', { maps: [] });
  const other = await assetPackage(scratch(), 'map_package', {
    maps: [],
    props: ['/Game/map_package/SM_Bin'],
  });

  const { addons, notes } = await importAddOns(other, root);
  expect(notes).toEqual([
    expect.stringMatching(/import of Park.*taken back/),
    expect.stringContaining('map_package-2'),
  ]);
  expect([road(), addons[0].name]).toEqual(['first', 'map_package-2']);
  expect((await importAddOns(update, root, { dryRun: true })).addons).toMatchObject([
    { name: 'map_package' },
  ]);

  for (const name of ['map_package', 'map_package-2'])
    expect(failures(await removeAddOn(name, root))).toEqual([]);
  expect(road()).toBe('stock');
  expect((await listTree(root)).filter((path) => !path.endsWith('/'))).toEqual([
    'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping',
    'CarlaUE4/Content/road',
  ]);
});

test('the killed update of a pack by release b5c6367 is taken back, and keeps a file edited since', async () => {
  const root = released('content-pack');
  const config = 'CarlaUnreal/Packs/Dock/Content/Config';
  writeFileSync(join(root, config, 'More.json'), 'mine');

  mendJournal(root);
  expect(readFileSync(join(root, config, 'Notes.json'), 'utf8')).toBe('"one"');
  expect(await listAddOns(root)).toMatchObject({ ok: true, addons: [{ name: 'Dock', version: '1.0.0' }] });
  expect((await removeAddOn('Dock', root, { strict: true })).ok).toBe(true);
  // That release recorded no hash of the manifest, so nothing shows that it is unchanged.
  expect((await listTree(root)).filter((path) => /Packs.*[^/]$/.test(path))).toEqual([
    `.carla-package/edited/1/${config}/More.json`,
    '.carla-package/edited/1/CarlaUnreal/Packs/Dock/carla-pack.json',
  ]);
});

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
