import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tarFolder, zipFolder } from '@carla/fixtures';
import { expect, it } from 'vitest';
import { diff, extract, list, size } from '../../src/index.js';
import { ASSET, craftTar } from '../storage/craft.js';
import { scratch, ue5 } from '../support.js';

const INDEXED = join(import.meta.dirname, '../cases/index-v1.tar.gz');
const THEN = new Date('2021-03-04T05:06:08Z');

it('keeps times and empty folders, and gives a packed file the time of its container', async () => {
  const { folder, paks } = await ue5({ layout: 'platform-folder' });
  for (const file of [join(folder, 'VERSION'), ...readdirSync(paks).map((name) => join(paks, name))])
    utimesSync(file, THEN, THEN);
  for (const name of ['Import', 'Linux/Engine/Empty/Inner'])
    mkdirSync(join(folder, name), { recursive: true });
  const tar = await tarFolder(folder, scratch('a.tar.gz'), { topFolder: true });
  for (const path of [folder, tar, await zipFolder(folder, scratch('a.zip'))]) {
    const out = scratch();
    const { entries } = await extract(path, { out });
    for (const name of ['VERSION', entries.find(({ container }) => container).path])
      expect(statSync(join(out, name)).mtime).toEqual(THEN);
    for (const name of ['Import', 'Engine/Empty/Inner']) expect(readdirSync(join(out, name))).toEqual([]);
  }
  const out = scratch();
  await extract(tar, { out, glob: 'VERSION' });
  expect(readdirSync(out)).toEqual(['VERSION']);
});

it('never overwrites what it is reading, even when forced', async () => {
  const tar = craftTar([ASSET, { path: 'crafted.tar', content: 'other' }]);
  const before = readFileSync(tar);
  const { folder } = await ue5();
  for (const [path, out] of [
    [tar, dirname(tar)],
    [folder, folder],
  ])
    await expect(extract(path, { out, force: true })).rejects.toThrow('is being read');
  expect([readFileSync(tar), readdirSync(dirname(tar))]).toEqual([before, [basename(tar)]]);
});

it('writes nothing of an archive that is past a limit, and does not call it damaged', async () => {
  const out = scratch('out');
  const long = { path: 'L', type: 'NextFileHasLongPath', content: 'a/'.repeat(99) };
  const tar = craftTar([ASSET, { path: 'Import/', type: 'Directory' }, long, ASSET]);
  expect([(await extract(tar, { out })).verdict, existsSync(out)]).toEqual(['unproven', false]);
});

it.each([
  ['list', true, () => list(INDEXED)],
  ['size', true, () => size(INDEXED)],
  ['a partial extract', true, () => extract(INDEXED, { out: scratch(), glob: 'VERSION' })],
  ['a whole extract', false, () => extract(INDEXED, { out: scratch() })],
  ['diff', false, () => diff(INDEXED, INDEXED)],
])('%s relies on the index and says so: %s', async (_, relies, run) => {
  expect((await run()).notes.some((note) => note.includes('The rest was not read'))).toBe(relies);
});
