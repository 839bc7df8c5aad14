import { execFileSync } from 'node:child_process';
import fs, { readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, relative } from 'node:path';
import { noise, roadFile, writeTree, writeUe4Release, writeUe5Package } from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { expect, test, vi } from 'vitest';
import { importAddOns, removeAddOn } from '../src/index.js';
import {
  assetPackage,
  bareAddOn,
  bareRelease,
  contentPack,
  cookedAsset,
  expectRefusal,
  failures,
  NEW,
  OLD,
  problems,
  scratch,
  snapshot,
  summary,
} from './support.js';

const ROADS = 'CarlaUE4/Content/Park/Maps/ParkTown/OpenDrive/ParkTown.xodr';
const INI = 'CarlaUE4/Config/DefaultEngine.ini';
const CUT_ROADS = roadFile().slice(0, 300);
const bootsInto = (map) => `[/Script/EngineSettings.GameMapsSettings]\nGameDefaultMap=${map}\n`;
const year = (number) => new Date(`${number}-01-01`);

async function setUp(addOn = {}, release = {}) {
  const temp = scratch();
  const { folder: root } = await writeUe4Release(join(temp, 'release'), { maps: ['Town01'], ...release });
  return { temp, root, archive: await assetPackage(temp, 'Park', addOn) };
}

test.each([
  ["cuts a base town's roads", 'CarlaUE4/Content/Carla/Maps/OpenDrive/Town01.xodr', CUT_ROADS, 'map-roads'],
  ['boots into an absent map', INI, bootsInto('/Game/Carla/Maps/Gone.Gone'), 'boot-files'],
])('an add-on that %s is refused, unless that check is ignored', async (_, path, content, id) => {
  const setting = await setUp({ files: { [path]: { content, modified: NEW } } });
  expect(problems(await expectRefusal(setting, { force: true }))).toMatchObject([
    { id, status: 'fail', message: expect.stringMatching(/^After this import/) },
  ]);
  expect((await importAddOns(setting.archive, setting.root, { ignore: [id] })).ok).toBe(true);
  expect(failures(await inspect(setting.root))).toEqual([`fail ${id}`]);
});

test('a failure that the release has already stops neither job', async () => {
  const { root, archive } = await setUp({}, { files: { [INI]: bootsInto('/Game/Gone.Gone') } });
  expect(summary(await importAddOns(archive, root))).toEqual([]);
  expect(summary(await removeAddOn('Park', root))).toEqual([]);
});

test.each([false, true])(
  'broken roads that are newer refuse the import until force replaces them (installed: %s)',
  async (isInstalled) => {
    const setting = await setUp();
    const { root, archive } = setting;
    if (isInstalled) await importAddOns(archive, root);
    await writeTree(root, { [ROADS]: { content: CUT_ROADS, modified: NEW } });

    expect(problems(await expectRefusal(setting))).toContainEqual(
      expect.objectContaining({ id: 'map-roads', status: 'fail', fix: expect.stringContaining('force') }),
    );
    expect((await importAddOns(archive, root, { ignore: ['map-roads'] })).maps).toMatchObject([
      { roads: false },
    ]);
    expect((await importAddOns(archive, root, { force: true })).maps).toMatchObject([{ roads: true }]);
    expect(failures(await inspect(root))).toEqual([]);
  },
);

test.each([
  ['keeps both halves when one is not newer', [NEW, OLD], 300],
  ['takes both halves when both are newer', [NEW, NEW], 700],
])('an import %s', async (_, times, size) => {
  const stock = cookedAsset('Shared/SM_Rock', 300, { times: [year(2025), year(2025)] });
  const { root, archive } = await setUp(
    { content: cookedAsset('Shared/SM_Rock', 700, { times }) },
    { content: stock },
  );
  expect((await importAddOns(archive, root)).ok).toBe(true);
  for (const [path, { content }] of Object.entries(cookedAsset('Shared/SM_Rock', size)))
    expect(readFileSync(join(root, 'CarlaUE4/Content', path))).toEqual(Buffer.from(content));
});

test('an older cook of an asset waits, whole, for the add-on with the newer one to leave', async () => {
  const temp = scratch();
  const root = await bareRelease(join(temp, 'release'));
  const cook = (name, size, times) =>
    assetPackage(temp, name, { maps: [], content: cookedAsset('SM_Rock', size, { times }) });
  await importAddOns(await cook('A', 300, [year(2030), year(2030)]), root);
  await importAddOns(await cook('B', 700, [NEW, OLD]), root);
  expect(summary(await removeAddOn('A', root))).toEqual([]);
  for (const [path, { content }] of Object.entries(cookedAsset('SM_Rock', 700)))
    expect(readFileSync(join(root, 'CarlaUE4/Content', path))).toEqual(Buffer.from(content));
});

test('an add-on whose mesh another needs can be neither removed nor updated without it', async () => {
  const { temp, root, archive } = await setUp();
  const mesh = '/Game/Park/Static/Static/Fountain/SM_Fountain';
  const zoo = await assetPackage(temp, 'Zoo', { maps: [{ map: '/Game/Zoo/Maps/Zoo/Zoo', imports: [mesh] }] });
  await importAddOns([archive, zoo], root);
  const before = await snapshot(root);

  expect(problems(await removeAddOn('Park', root))).toMatchObject([
    { id: 'imports', status: 'fail', message: expect.stringMatching(/^Without Park.*SM_Fountain/) },
  ]);
  expect(await snapshot(root)).toEqual(before);
  const update = await assetPackage(temp, 'Park', { props: [] });
  expect(summary(await expectRefusal({ temp, root, archive: update }, { force: true }))).toEqual([
    'fail imports',
  ]);
  for (const name of ['Zoo', 'Park']) expect(summary(await removeAddOn(name, root))).toEqual([]);
});

test('an add-on that holds no asset can be removed while another stays', async () => {
  const { temp, root, archive } = await setUp();
  await importAddOns([archive, await bareAddOn(temp, 'Notes', { 'notes.txt': 'text' })], root);
  expect((await removeAddOn('Notes', root, { strict: true })).verdict).toBe('ok');
});

test("an add-on that gives a base town's material an absent import is refused", async () => {
  const content = cookedAsset('Carla/Static/Road/M_Road', 500, { imports: ['/Game/Gone/T_Gone'] });
  const setting = await setUp({ maps: [], content });
  expect(failures(await expectRefusal(setting))).toEqual(['fail imports']);
});

test('an add-on that adds an absent import to a town that lacks one already is refused', async () => {
  const road = (size, imports, time) =>
    cookedAsset('Carla/Static/Road/M_Road', size, { imports, times: [time, time] });
  const setting = await setUp(
    { maps: [], content: road(500, ['/Game/Gone/T_One', '/Game/Gone/T_Two'], NEW) },
    { content: road(400, ['/Game/Gone/T_One'], OLD) },
  );
  expect(failures(await expectRefusal(setting))).toEqual(['fail imports']);
});

test('a warning that an import adds to the release shows, and refuses it under strict', async () => {
  const setting = await setUp({ files: { [INI]: { content: '[Audio]\n', modified: NEW } } });
  expect(summary(await expectRefusal(setting, { strict: true }))).toEqual(['warn boot-files']);
  expect((await importAddOns(setting.archive, setting.root)).ok).toBe(true);
});

test('an import that makes a check of the release unproven is refused, unless that check is ignored', async () => {
  const tooDeep = `<OpenDRIVE>${'<a>'.repeat(20_000)}`;
  const setting = await setUp({
    files: { 'CarlaUE4/Content/Carla/Maps/OpenDrive/Town01.xodr': { content: tooDeep, modified: NEW } },
  });
  const { verdict, findings } = await expectRefusal(setting);
  expect(verdict).toBe('unproven');
  expect(findings.filter(({ skipped }) => skipped === 'unproven')).toMatchObject([
    { id: 'map-roads', message: expect.stringMatching(/^After this import, the release would be unproven/) },
  ]);
  expect((await importAddOns(setting.archive, setting.root, { ignore: ['map-roads'] })).ok).toBe(true);
});

test('the map that the release boots into cannot be removed', async () => {
  const { root, archive } = await setUp();
  await importAddOns(archive, root);
  writeFileSync(
    join(root, INI),
    readFileSync(join(root, INI), 'utf8').replaceAll(
      /\/Game\/Carla\/Maps\/Town01\S*/g,
      '/Game/Park/Maps/ParkTown/ParkTown.ParkTown',
    ),
  );
  expect(summary(await removeAddOn('Park', root))).toEqual(['fail boot-files']);
});

test('an import opens no asset, road file or binary of the release that it does not affect', async () => {
  const { root, archive } = await setUp();
  const spies = [vi.spyOn(fs, 'openSync'), vi.spyOn(fs.promises, 'open')];
  syncBuiltinESMExports();
  const report = await importAddOns(archive, root, { dryRun: true });
  const opened = spies.flatMap((spy) => spy.mock.calls.map(([path]) => relative(root, String(path))));
  for (const spy of spies) spy.mockRestore();
  syncBuiltinESMExports();

  expect(report.ok).toBe(true);
  expect(opened).toContain(INI);
  expect(opened.filter((path) => /Town01|SM_Bench|Binaries/.test(path))).toEqual([]);
});

test('judging the release does not inflate the archive again', async () => {
  const files = {
    'CarlaUE4/Content/Park/padding.bin': noise(6e6, 'padding'),
    'Engine/GlobalShaderCache-SF_VULKAN_ES31.bin': noise(500, 'shaders'),
    'Engine/Config/Linux/LinuxEngine.ini': '[Audio]\n',
  };
  const { root, archive } = await setUp({ files });
  await importAddOns(await assetPackage(scratch(), 'Warm'), root, { dryRun: true });
  const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'latin1'))[1]);
  const before = bytesRead();
  expect((await importAddOns(archive, root, { dryRun: true })).ok).toBe(true);
  expect(Math.round((bytesRead() - before) / fs.statSync(archive).size)).toBe(1);
});

test('a pack that cannot be decoded is unproven, and goes in only when that is excused', async () => {
  const temp = scratch();
  const { folder: root } = await writeUe5Package(join(temp, 'carla'));
  const archive = await contentPack(temp, 'Dock', { ioStore: { method: 'Oodle' } });
  const report = await expectRefusal({ temp, root, archive });
  expect(report.verdict).toBe('unproven');
  const ignore = report.findings.filter(({ skipped }) => skipped === 'unproven').map(({ id }) => id);
  expect(ignore).toContain('container-integrity');
  expect((await importAddOns(archive, root, { ignore })).added).not.toEqual([]);
});

test.each([
  [100, 1900, /folders in a path is past the limit/],
  [1000, 60, /past the limit of 50000 folders/],
  [100, 60, /^ok$/],
])('an add-on with %s paths %s folders deep ends with %s', async (count, depth, outcome) => {
  const { root, archive } = await deepAddOn(count, depth);
  const { verdict, findings } = await importAddOns(archive, root, { dryRun: true });
  const ending = verdict === 'unproven' ? findings.map(({ message }) => message).join() : verdict;
  expect(ending).toMatch(outcome);
});

test('an archive past a limit is no success, even with that check ignored', async () => {
  expect((await expectRefusal(await deepAddOn(1, 1900), { ignore: ['archive'] })).verdict).toBe('unproven');
});

test('a dry run with deep paths can be cancelled', async () => {
  const { root, archive } = await deepAddOn(100, 60);
  const controller = new AbortController();
  const job = importAddOns(archive, root, { dryRun: true, signal: controller.signal });
  setImmediate(() => controller.abort());
  await expect(job).rejects.toMatchObject({ code: 'cancelled' });
});

async function deepAddOn(count, depth) {
  const temp = scratch();
  const archive = join(temp, 'Deep.tar.gz');
  const script = `import sys, tarfile
with tarfile.open(sys.argv[1], 'w:gz') as tar:
    for n in range(${count}): tar.addfile(tarfile.TarInfo(f'CarlaUE4/Content/{n}/' + 'd/' * ${depth} + 'f'))`;
  execFileSync('python3', ['-c', script, archive]);
  return { temp, archive, root: await bareRelease(join(temp, 'release')) };
}
