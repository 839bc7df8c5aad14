import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipByte, writeContentPack, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { expect, test } from 'vitest';
import { importAddOns, listAddOns, removeAddOn } from '../src/index.js';
import {
  assetPackage,
  bareAddOn,
  bareRelease,
  contentPack,
  failures,
  keptBy,
  NEW,
  OLD,
  problems,
  scratch,
  summary,
} from './support.js';

const path = (name) => `CarlaUE4/Content/${name}`;
const changes = (report) => problems(report).filter(({ id }) => id === 'changed-files');
const DOCK = 'CarlaUnreal/Packs/Dock';

test.each([
  ['a forced import replaces it', { road: 'two' }, OLD, true],
  ['a forced import no longer has it', { other: 'two' }, OLD, true],
  ['a newer file replaces it without force', { road: 'two' }, NEW, false],
])('an edited file is kept when %s, and the dry run says where', async (_, files, modified, force) => {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'));
  await importAddOns(await bareAddOn(temp, 'A', { road: 'one' }, OLD), root);
  writeFileSync(join(root, path('road')), 'mine');
  const update = await bareAddOn(temp, 'A', files, modified);

  const planned = changes(await importAddOns(update, root, { force, dryRun: true }));
  expect(planned).toMatchObject([{ id: 'changed-files', status: 'warn', path: path('road') }]);
  expect(planned[0].message).toContain('would be kept as');
  expect(changes(await importAddOns(update, root, { force, strict: true }))[0].message).toContain(
    'would be kept as',
  );
  const [made] = changes(await importAddOns(update, root, { force }));
  expect(made.message).toBe(planned[0].message.replace('would be', 'is'));
  await removeAddOn('A', root);
  expect(keptBy(root, planned[0].message)).toBe('mine');
});

test("a plain import says where it keeps the release's older file", async () => {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'), { own: 'stock' });
  const archive = await bareAddOn(temp, 'A', { own: 'of A' });
  expect((await importAddOns(archive, root, { dryRun: true })).notes).toEqual([
    expect.stringMatching(/would be kept.*own in \.carla-package\/saved\/$/),
  ]);
  expect(keptBy(root, (await importAddOns(archive, root)).notes[0])).toBe('stock');
});

test("force says where it keeps the release's own newer file, and another add-on's edited one", async () => {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'), { own: 'stock' });
  await importAddOns(await bareAddOn(temp, 'A', { shared: 'of A' }), root);
  for (const name of ['own', 'shared']) writeFileSync(join(root, path(name)), `my ${name}`);

  const report = await importAddOns(await bareAddOn(temp, 'B', { own: 'B', shared: 'B' }, OLD), root, {
    force: true,
  });
  expect([keptBy(root, report.notes[0]), keptBy(root, changes(report)[0].message)]).toEqual([
    'my own',
    'my shared',
  ]);
});

test.each([
  ['import', (root, archive) => importAddOns(archive, root, { force: true })],
  ['remove', (root) => removeAddOn('Dock', root)],
])("a pack's edited file survives %s, even when its manifest was edited to match", async (_, job) => {
  const temp = scratch();
  const { folder: root } = await writeUe5Package(join(temp, 'carla'));
  const archive = await contentPack(temp, 'Dock', { content: { 'Config/Notes.json': '"theirs"' } });
  await importAddOns(archive, root);
  const edited = await writeContentPack(join(temp, 'Dock'), {
    maps: ['/Dock/Maps/DockTown'],
    content: { 'Config/Notes.json': '"mine"' },
  });
  const mine = ['Content/Config/Notes.json', 'carla-pack.json'].map((name) => {
    const text = readFileSync(join(edited.folder, name), 'latin1');
    writeFileSync(join(root, DOCK, name), text, 'latin1');
    return text;
  });

  const report = await job(root, archive);
  expect(summary(report)).toEqual(['warn changed-files']);
  const kept = problems(report).map(({ message, path }) =>
    message.endsWith('stays') ? readFileSync(join(root, path), 'latin1') : keptBy(root, message),
  );
  expect(kept).toEqual(mine);
  expect(failures(await inspect(root))).toEqual([]);
});

test('a pack that something else replaced is removed by its own manifest', async () => {
  const temp = scratch();
  const { folder: root } = await writeUe5Package(join(temp, 'carla'));
  await importAddOns(await contentPack(temp, 'Dock'), root);
  rmSync(join(root, DOCK), { recursive: true });
  await writeContentPack(join(root, DOCK), { maps: ['/Dock/Maps/Pier'] });
  expect(summary(await removeAddOn('Dock', root))).toEqual([]);
  expect(existsSync(join(root, DOCK))).toBe(false);
});

test.each([
  ['a mesh stays in place', 'Park/Static/Static/Fountain/SM_Fountain', '.uasset', ''],
  [
    'a level, whose roads leave, is set aside',
    'Park/Maps/ParkTown/ParkTown',
    '.umap',
    '.carla-package/edited/1',
  ],
])('when one half was edited, %s with its other half', async (_, stem, extension, folder) => {
  const temp = scratch();
  const { folder: root } = await writeUe4Release(join(temp, 'release'), { maps: ['Town01'] });
  await importAddOns(await assetPackage(temp, 'Park'), root);
  await flipByte(join(root, path(`${stem}.uexp`)), 100);
  const halves = (base) =>
    [extension, '.uexp'].map((end) => readFileSync(join(root, base, path(stem + end))));
  const mine = halves('');

  expect(summary(await removeAddOn('Park', root))).toEqual(['warn changed-files']);
  expect(halves(folder)).toEqual(mine);
  expect(failures(await inspect(root))).toEqual([]);
});

test('two packages of one name both stay, and each is updated by a map or prop that it has', async () => {
  const { folder: root } = await writeUe4Release(join(scratch(), 'release'), { maps: ['Town01'] });
  const named = (map, prop) =>
    assetPackage(scratch(), 'map_package', {
      maps: [`/Game/map_package/Maps/${map}/${map}`],
      props: prop ? [`/Game/map_package/Static/${prop}`] : [],
    });
  const listed = async () =>
    (await listAddOns(root)).addons.map(({ name, maps }) => [name, ...maps].join(' '));
  const definition = (name) =>
    readFileSync(join(root, path(`map_package/Config/${name}.Package.json`)), 'utf8');
  const force = async (archive) =>
    expect(summary(await importAddOns(archive, root, { force: true }))).toEqual([]);

  await force(await named('North', 'SM_Bin'));
  await force(await named('South'));
  expect(await listed()).toEqual(['map_package North', 'map_package-2 South']);
  expect([definition('map_package'), definition('map_package-2')]).toEqual([
    expect.stringContaining('SM_Bin'),
    expect.stringContaining('South'),
  ]);

  await force([await named('South', 'SM_Bench'), await named('West', 'SM_Bin'), await named('East')]);
  expect(await listed()).toEqual(['map_package West', 'map_package-2 South', 'map_package-3 East']);
  expect(summary(await removeAddOn('map_package', root))).toEqual([]);
  expect(summary(await removeAddOn('map_package-3', root))).toEqual([]);
  const after = await inspect(root);
  expect([failures(after), after.package.maps.map(({ name }) => name)]).toEqual([[], ['Town01', 'South']]);
});
