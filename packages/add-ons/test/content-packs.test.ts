import {
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { noise, writeContentPack, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { expect, test } from 'vitest';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import { contentPack, expectRefusal, problems, scratch, snapshot, summary } from './support.js';

const PACKS = 'CarlaUnreal/Packs';
const CRANE = '/Game/Harbor/SM_Crane';
const needsCrane = { maps: [{ map: '/Dock/Maps/DockTown', imports: [CRANE] }] };
const hasCrane = { extraAssets: [{ path: 'CarlaUnreal/Content/Harbor/SM_Crane.uasset', content: 'crane' }] };

async function setUp(pack = {}) {
  const temp = scratch();
  const { folder: root } = await writeUe5Package(join(temp, 'carla'));
  return { temp, root, archive: await contentPack(temp, 'Dock', pack) };
}

test('a pack is installed, listed and removed without a trace', async () => {
  const { root, archive } = await setUp();
  const before = await snapshot(root);

  const report = await importAddOns(archive, root, { strict: true });
  expect(report).toMatchObject({ ok: true, replaced: [], maps: [{ name: 'DockTown', roads: true }] });
  expect(report.added).toContain(`${PACKS}/Dock/carla-pack.json`);
  expect(summary(await inspect(root))).toEqual(['warn release-size']);
  expect((await listAddOns(root)).addons).toEqual([
    { name: 'Dock', kind: 'content-pack', version: '1.0.0', maps: ['DockTown'], archive: 'Dock.tar.gz' },
  ]);
  expect(await importAddOns(archive, root)).toMatchObject({ ok: true, added: [], kept: report.added });

  expect(await removeAddOn('dock', root, { strict: true })).toMatchObject({
    name: 'Dock',
    removed: report.added,
  });
  expect(await snapshot(root)).toEqual(before);
});

test.each([
  ['is for another release', { manifest: { base_release: 'carla-1.1-Linux' } }, /base-package/, /carla-1\.1/],
  ['is for another platform', { platform: 'Windows' }, /import-platform/, /Win/],
  ['needs an asset that this release lacks', needsCrane, /imports/, /SM_Crane/],
  [
    'has a map of the release',
    { maps: ['/Dock/Maps/Town10HD_Opt'] },
    /import-conflict/,
    /so has the release/,
  ],
  [
    'does not match its manifest',
    { files: { 'AssetRegistry.bin': 'other' } },
    /content-pack/,
    /AssetRegistry/,
  ],
  ['has a file that its manifest lacks', { files: { 'extra.txt': 'x' } }, /content-pack/, /extra\.txt/],
  ['has a name that is a path', { manifest: { name: '../Binaries' } }, /import-files/, /no pack can have/],
])('a pack that %s is refused, with force too', async (_, pack, id, message) => {
  const report = await expectRefusal(await setUp(pack), { force: true });
  expect(problems(report)).toContainEqual(
    expect.objectContaining({
      status: 'fail',
      id: expect.stringMatching(id),
      message: expect.stringMatching(message),
    }),
  );
});

test.each([
  [false, 2],
  [true, 1],
])('with dryRun %s, the archive is read %s times', async (dryRun, passes) => {
  const big = (name) => ({ path: `CarlaUnreal/Content/${name}.ubulk`, content: noise(12e6, name) });
  const { root, archive } = await setUp({ extraAssets: [big('a'), big('b')] });
  const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'latin1'))[1]);
  const before = bytesRead();
  expect((await importAddOns(archive, root, { dryRun })).ok).toBe(true);
  expect(Math.round((bytesRead() - before) / statSync(archive).size)).toBe(passes);
});

test('a pack does not go into a UE4 release', async () => {
  const setting = await setUp();
  const { folder: root } = await writeUe4Release(join(setting.temp, 'ue4'));
  expect(summary(await expectRefusal({ ...setting, root }))).toEqual(['fail import-files']);
});

test('assets of another pack count, and that one cannot be removed', async () => {
  const { temp, root, archive } = await setUp(needsCrane);
  const supplier = await contentPack(temp, 'Cranes', hasCrane);
  expect((await importAddOns([archive, supplier], root, { dryRun: true })).ok).toBe(true);
  await importAddOns(supplier, root);
  expect((await importAddOns(archive, root)).ok).toBe(true);

  expect(summary(await removeAddOn('Dock', root, { dryRun: true }))).toEqual([]);
  expect(problems(await removeAddOn('Cranes', root))).toMatchObject([
    { id: 'imports', status: 'fail', message: expect.stringMatching(/^Without Cranes.*SM_Crane/) },
  ]);
});

test('a new version needs force, replaces the old one whole, and cannot lean on it', async () => {
  const { temp, root, archive } = await setUp({ ...hasCrane, content: { 'Config/Old.json': '{}' } });
  const before = await snapshot(root);
  await importAddOns(archive, root);

  const leaning = await contentPack(temp, 'Dock', needsCrane);
  expect(summary(await expectRefusal({ temp, root, archive: leaning }, { force: true }))).toEqual([
    'fail imports',
  ]);
  const next = await contentPack(temp, 'Dock', { manifest: { version: '2.0.0' } });
  expect(summary(await expectRefusal({ temp, root, archive: next }))).toEqual(['fail import-conflict']);
  expect(await importAddOns(next, root, { force: true })).toMatchObject({
    replaced: expect.arrayContaining([`${PACKS}/Dock/carla-pack.json`]),
    removed: [`${PACKS}/Dock/Content/Config/Old.json`],
  });
  expect((await listAddOns(root)).addons).toMatchObject([{ version: '2.0.0' }]);

  await removeAddOn('Dock', root);
  expect(await snapshot(root)).toEqual(before);
});

test('a pack that something else installed is listed, conflicts, and can be removed', async () => {
  const { temp, root, archive } = await setUp();
  await writeContentPack(join(root, PACKS, 'Theirs-copy'), {
    name: 'Theirs',
    maps: ['/Theirs/Maps/DockTown'],
  });
  expect((await listAddOns(root)).addons).toMatchObject([
    { name: 'Theirs', maps: ['DockTown'], archive: null },
  ]);
  expect(summary(await expectRefusal({ temp, root, archive }))).toEqual(['fail import-conflict']);

  expect(summary(await removeAddOn('Theirs', root))).toEqual([]);
  expect([`${PACKS}/Theirs-copy`, '.carla-package'].filter((path) => existsSync(join(root, path)))).toEqual(
    [],
  );
});

test('a pack that was deleted by hand is no longer listed', async () => {
  const { root, archive } = await setUp();
  await importAddOns(archive, root);
  rmSync(join(root, PACKS, 'Dock'), { recursive: true });
  expect((await listAddOns(root)).addons).toEqual([]);
  expect((await importAddOns(archive, root)).ok).toBe(true);
});

test("files that were changed or put into a pack's folder stay, and are named", async () => {
  const { root, archive } = await setUp();
  await importAddOns(archive, root);
  const mine = [`${PACKS}/Dock/Content/Maps/OpenDrive/DockTown.xodr`, `${PACKS}/Dock/notes.txt`];
  for (const path of mine) writeFileSync(join(root, path), 'mine');

  const report = await removeAddOn('Dock', root);
  expect(report).toMatchObject({ ok: true, kept: mine });
  expect(problems(report).map(({ path }) => path)).toEqual(mine);
  expect(mine.map((path) => readFileSync(join(root, path), 'utf8'))).toEqual(['mine', 'mine']);
  expect((await listAddOns(root)).addons).toEqual([]);
});

test('nothing is removed through a link, or by a manifest that names files outside its pack', async () => {
  const { temp, root } = await setUp();
  const files = { '../../../VERSION': `sha256:${'0'.repeat(64)}` };
  await writeContentPack(join(root, PACKS, 'Climber'), { manifest: { files } });
  symlinkSync((await writeContentPack(join(temp, 'Linked'))).folder, join(root, PACKS, 'Linked'));
  const before = await snapshot(temp);

  expect(summary(await removeAddOn('Linked', root))).toEqual(['fail import-files']);
  expect(await snapshot(temp)).toEqual(before);
  expect((await removeAddOn('Climber', root)).removed).toEqual([`${PACKS}/Climber/carla-pack.json`]);
});

test("the hidden folder of CARLA's killed installer is no pack and no fault", async () => {
  const { root, archive } = await setUp();
  const hidden = join(root, PACKS, '.Dock.x7k2');
  await writeContentPack(hidden, { name: 'Dock', maps: ['/Dock/Maps/DockTown'] });
  truncateSync(join(hidden, 'Content/Paks/Linux/DockCarlaUnreal-Linux.ucas'), 10);

  expect(summary(await inspect(root))).toEqual(['warn release-size']);
  expect(await listAddOns(root, { strict: true })).toMatchObject({ ok: true, addons: [] });
  expect((await importAddOns(archive, root, { strict: true })).ok).toBe(true);
});
