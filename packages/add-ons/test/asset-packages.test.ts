import { execFileSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  assetBytes,
  flipByte,
  LFS_POINTER,
  listTree,
  tarFolder,
  tempFolder,
  writeTree,
  writeUe4AssetPackage,
  writeUe4Release,
  writeUe5Package,
  zipFolder,
} from '@carla/fixtures';
import { inspect } from '@carla/pak-inspector';
import { describe, expect, onTestFinished, test } from 'vitest';
import { importAddOns, listAddOns } from '../src/index.js';
import { assetPackage, expectRefusal, NEW, OLD, problems, snapshot, summary } from './support.js';

const CAMPUS = 'CarlaUE4/Content/Park/Maps/Campus/Campus.umap';
const ROADS = 'CarlaUE4/Content/Park/Maps/Campus/OpenDrive/Campus.xodr';
const SHARED = 'CarlaUE4/Content/Carla/Config/Shared.json';

async function setUp({ assets = {}, release = {}, name = 'Park_0.9.16.tar.gz' } = {}) {
  const temp = tempFolder(onTestFinished);
  const root = (
    await writeUe4Release(join(temp, 'CARLA/LinuxNoEditor'), { files: { [SHARED]: 'stock' }, ...release })
  ).folder;
  const staged = (await writeUe4AssetPackage(join(temp, 'staged'), assets)).folder;
  const archive = await (name.endsWith('.zip') ? zipFolder : tarFolder)(staged, join(temp, name));
  return { temp, root, staged, archive };
}

function append(archive, name, type, link = '') {
  const script = `import sys, tarfile
member = tarfile.TarInfo(sys.argv[2]); member.type = sys.argv[3].encode(); member.linkname = sys.argv[4]
with tarfile.open(sys.argv[1], 'a') as tar: tar.addfile(member)`;
  execFileSync('python3', ['-c', script, archive, name, type, link]);
}

describe('installing', () => {
  test.each(['Park_0.9.16.tar.gz', 'Park_0.9.16.tar', 'Park_0.9.16.zip'])(
    '%s adds its files, and the release then has the map',
    async (name) => {
      const { temp, root, staged, archive } = await setUp({
        name,
        assets: { files: { 'CarlaUE4/Empty/': '' } },
      });
      const [before, incoming] = [await listTree(root), await listTree(staged)];

      const report = await importAddOns(archive, join(temp, 'CARLA'));

      expect(summary(report)).toEqual([]);
      expect(report).toMatchObject({ ok: true, release: root });
      expect(report.added).toEqual(incoming.filter((path) => !path.endsWith('/') && !before.includes(path)));
      const record = ['.carla-package/', '.carla-package/installed.json'];
      const after = (await listTree(root)).filter((path) => !path.startsWith('.carla-package/saved/'));
      expect(after).toEqual([...new Set([...before, ...incoming, ...record])].sort());
      expect(readFileSync(join(root, CAMPUS))).toEqual(readFileSync(join(staged, CAMPUS)));
      const campus = {
        name: 'Campus',
        path: '/Game/Park/Maps/Campus/Campus',
        roads: true,
        navigation: true,
        traffic: true,
      };
      expect(report.maps).toMatchObject([campus]);
      expect((await listAddOns(root)).addons).toEqual([
        { name: 'Park', kind: 'asset-package', version: '0.9.16', maps: ['Campus'], archive: name },
      ]);
      expect((await inspect(root)).package.maps).toContainEqual(expect.objectContaining(campus));
    },
  );

  test('a top folder from packing it again by hand is passed over', async () => {
    const { root, staged, archive } = await setUp();
    await tarFolder(staged, archive, { topFolder: true });
    expect((await importAddOns(archive, root)).added).toContain(CAMPUS);
    expect(readdirSync(root)).not.toContain('staged');
  });

  test('importing again keeps everything, without a warning', async () => {
    const { root, archive } = await setUp();
    await importAddOns(archive, root);
    const again = await importAddOns(archive, root, { strict: true });
    expect(again).toMatchObject({
      ok: true,
      added: [],
      replaced: [],
      kept: expect.arrayContaining([CAMPUS]),
    });
  });

  test.each([
    [NEW, false, 'replaced', []],
    [OLD, false, 'kept', ['warn import-files']],
    [OLD, true, 'replaced', []],
  ])('a changed file of %s with force %s is %s', async (modified, force, list, expected) => {
    const { root, archive } = await setUp({
      assets: { files: { [SHARED]: { content: 'update', modified } } },
    });
    const report = await importAddOns(archive, root, { force });
    expect(report[list]).toContain(SHARED);
    expect(summary(report)).toEqual(expected);
    expect(readFileSync(join(root, SHARED), 'utf8') === 'update').toBe(list === 'replaced');
    expect(lstatSync(join(root, SHARED)).mtimeMs === modified.getTime()).toBe(list === 'replaced');
  });

  test('a file that is only newer is not replaced, even with force', async () => {
    const { root, archive } = await setUp({
      assets: { files: { [SHARED]: { content: 'stock', modified: NEW } } },
    });
    expect(await importAddOns(archive, root, { force: true })).toMatchObject({
      replaced: [],
      kept: expect.arrayContaining([SHARED]),
    });
  });

  test('a dry run says what the real one then does, and changes nothing', async () => {
    const { temp, root, archive } = await setUp({
      assets: { files: { [SHARED]: { content: 'update', modified: NEW } } },
    });
    const before = await snapshot(temp, { folderTimes: true });
    const { added, replaced, kept, dryRun } = await importAddOns(archive, root, { dryRun: true });
    expect(await snapshot(temp, { folderTimes: true })).toEqual(before);
    expect({ dryRun, replaced }).toEqual({ dryRun: true, replaced: [SHARED] });
    expect(await importAddOns(archive, root)).toMatchObject({ dryRun: false, added, replaced, kept });
  });

  test('warnings are given before the first write', async () => {
    const { root, archive } = await setUp({ name: 'Park_0.9.15.tar.gz' });
    const before = readdirSync(root);
    let seen;
    const onProgress = (event) => event.type === 'checked' && (seen = [summary(event), readdirSync(root)]);
    await importAddOns(archive, root, { onProgress });
    expect(seen).toEqual([['warn import-tag'], before]);
  });

  test('several archives go in together, or none does', async () => {
    const { temp, root, archive } = await setUp();
    const roadless = await assetPackage(temp, 'Bad', { maps: [{ map: 'Town12', roads: false }] });
    const refused = await expectRefusal({ temp, root, archive: [archive, roadless] });
    expect(problems(refused)).toMatchObject([
      { message: expect.stringMatching(/^Bad_0.9.16.tar.gz: Town12/) },
    ]);
    const report = await importAddOns([archive, await assetPackage(temp, 'Zoo')], root, { strict: true });
    expect(report.maps.map(({ name }) => name)).toEqual(['Campus', 'ZooTown']);
    expect((await listAddOns(root)).addons.map(({ name }) => name)).toEqual(['Park', 'Zoo']);
  });

  test('of members that tar -rf repeated or hard-linked, the last counts', async () => {
    const { root, staged, archive } = await setUp({
      name: 'Park_0.9.16.tar',
      assets: { files: { [SHARED]: 'first' } },
      release: { files: {} },
    });
    writeFileSync(join(staged, SHARED), 'second cook');
    execFileSync('tar', ['-rf', archive, '-C', staged, 'CarlaUE4']);
    append(archive, 'CarlaUE4/Content/twin.bin', '1', SHARED);
    const report = await importAddOns(archive, root);
    expect(report.added.filter((path) => path === SHARED)).toHaveLength(1);
    expect(readFileSync(join(root, SHARED), 'utf8')).toBe('second cook');
    expect(readFileSync(join(root, 'CarlaUE4/Content/twin.bin'), 'utf8')).toBe('second cook');
  });

  test('roads that the release already holds count', async () => {
    const { root, archive } = await setUp({ assets: { maps: [{ map: 'Town06', roads: false }] } });
    expect(await importAddOns(archive, root)).toMatchObject({
      ok: true,
      maps: [{ name: 'Town06', roads: true }],
    });
  });

  test('a link in the release is replaced, never written through', async () => {
    const { temp, root, archive } = await setUp({
      assets: { files: { [SHARED]: 'update' } },
      release: { files: { [SHARED]: { link: '../../../../../../mine' } } },
    });
    writeFileSync(join(temp, 'mine'), 'mine');
    expect((await expectRefusal({ temp, root, archive }, { force: true })).verdict).toBe('unproven');
    expect((await importAddOns(archive, root, { force: true, followLinks: true })).replaced).toContain(
      SHARED,
    );
    expect(lstatSync(join(root, SHARED)).isFile()).toBe(true);
    expect(readFileSync(join(temp, 'mine'), 'utf8')).toBe('mine');
  });

  test('a folder link that stays in the release is followed', async () => {
    const { root, archive } = await setUp({
      release: { files: { 'Extra/': '', 'CarlaUE4/Content/Park': { link: '../../Extra' } } },
    });
    expect((await importAddOns(archive, root)).ok).toBe(true);
    expect(readdirSync(join(root, 'Extra'))).toContain('Maps');
  });
});

describe('refusing', () => {
  test('a map with no roads anywhere is installed only when that check is ignored', async () => {
    const setting = await setUp({ assets: { maps: [{ map: 'Town12', roads: false }] } });
    expect(summary(await expectRefusal(setting))).toEqual(['fail map-roads']);
    const report = await importAddOns(setting.archive, setting.root, { ignore: ['map-roads'] });
    expect(report).toMatchObject({ ok: true, maps: [{ name: 'Town12', roads: false }] });
  });

  test.each([
    ['Windows', 'Linux', 'fail'],
    ['Linux', 'Windows', 'warn'],
  ])(
    'materials cooked for %s in a %s release %s, and a shader file refuses',
    async (cooked, platform, status) => {
      const setting = await setUp({ assets: { platform: cooked }, release: { platform } });
      expect(summary(await expectRefusal(setting, { strict: true }))).toContain(`${status} import-platform`);

      const format = cooked === 'Linux' ? 'SF_VULKAN_SM5' : 'PCD3D_SM5';
      writeFileSync(join(setting.staged, `Engine/GlobalShaderCache-${format}.bin`), 'shaders');
      await tarFolder(setting.staged, setting.archive);
      expect(summary(await expectRefusal(setting))).toContain('fail import-platform');
    },
  );

  test('another tag warns, and under strict installs nothing', async () => {
    const setting = await setUp({ name: 'Park_0.9.15.tar.gz' });
    expect(summary(await expectRefusal(setting, { strict: true }))).toEqual(['warn import-tag']);
    expect((await importAddOns(setting.archive, setting.root)).added).toContain(CAMPUS);
  });

  test.each([
    ['source checkout', (folder) => writeTree(folder, { 'Unreal/CarlaUE4/CarlaUE4.uproject': '{}' })],
    [
      'source checkout',
      (folder) => writeTree(folder, { 'CarlaUE4/Source/': '', 'CarlaUE4/Binaries/Linux/': '' }),
    ],
    ['UE5 package', (folder) => writeUe5Package(folder)],
  ])('a %s is no target, even with that check ignored', async (kind, write) => {
    const setting = await setUp();
    const root = join(setting.temp, 'other');
    await write(root);
    const report = await expectRefusal({ ...setting, root }, { ignore: ['import-target'] });
    expect(problems(report)).toMatchObject([{ id: 'import-target', message: expect.stringContaining(kind) }]);
  });

  test.each([
    [
      'an uncooked map',
      { [CAMPUS]: assetBytes({ path: '/Game/Park/Maps/Campus/Campus', className: 'World' }) },
      'assets',
    ],
    ['a map without its other half', { [CAMPUS.replace('.umap', '.uexp')]: null }, 'assets'],
    ['empty roads', { [ROADS]: '' }, 'map-roads'],
    ['roads that are a Git LFS pointer', { [ROADS]: LFS_POINTER }, 'map-roads'],
  ])('%s fails as it does in inspect', async (_, files, id) => {
    expect(summary(await expectRefusal(await setUp({ assets: { files } })))).toContain(`fail ${id}`);
  });

  test('a map that needs an asset which neither has is refused, and the asset is named', async () => {
    const maps = [{ map: '/Game/Park/Maps/Campus/Campus', imports: ['/Game/Gone/SM_Gone'] }];
    const report = await expectRefusal(await setUp({ assets: { maps } }));
    expect(problems(report)).toMatchObject([{ id: 'imports', message: expect.stringContaining('SM_Gone') }]);
  });

  test('a map that another add-on has is refused, with force too', async () => {
    const { temp, root, archive } = await setUp();
    const rival = await assetPackage(temp, 'Rival', { maps: ['/Game/Rival/Maps/campus/campus'] });
    expect(summary(await expectRefusal({ temp, root, archive: [archive, rival] }))).toEqual([
      'fail import-conflict',
    ]);
    await importAddOns(archive, root);
    expect(problems(await expectRefusal({ temp, root, archive: rival }, { force: true }))).toMatchObject([
      { id: 'import-conflict', message: 'Rival has the map campus, and so has the installed Park' },
    ]);
  });

  test('a release is no asset package', async () => {
    const setting = await setUp();
    await tarFolder(setting.root, setting.archive);
    expect(summary(await expectRefusal(setting))).toEqual(['fail import-files']);
  });

  test.each([
    ['cut short', (file) => truncateSync(file, lstatSync(file).size - 300)],
    ['with a wrong checksum', (file) => flipByte(file, -6)],
  ])('an archive %s is refused, even with that check ignored', async (_, damage) => {
    const setting = await setUp();
    await damage(setting.archive);
    expect(summary(await expectRefusal(setting, { ignore: ['archive'] }))).toContain('fail archive');
  });

  test.each([
    ['a name that climbs', () => [['../escaped', '0']]],
    ['a name that climbs by backslashes', () => [['CarlaUE4\\..\\..\\escaped', '0']]],
    ['an absolute name', (temp) => [[join(temp, 'escaped'), '0']]],
    [
      'a file behind its own link',
      (temp) => [
        ['CarlaUE4/out', '2', temp],
        ['CarlaUE4/out/escaped', '0'],
      ],
    ],
    ['a hard link to a file outside it', () => [['CarlaUE4/taken', '1', 'VERSION']]],
    ['a pipe', () => [['CarlaUE4/pipe', '6']]],
    ['a file below a file', () => [[`${CAMPUS}/below`, '0']]],
    ["a file in the place of the release's folder", () => [['PythonAPI', '0']]],
    ["a folder in the place of the release's file", () => [['README/inside', '0']]],
  ])('an archive with %s changes nothing', async (_, members) => {
    const setting = await setUp({ name: 'Park_0.9.16.tar' });
    for (const member of members(setting.temp)) append(setting.archive, ...member);
    expect(summary(await expectRefusal(setting, { force: true })).join()).toMatch(
      /fail (archive|import-files)/,
    );
  });

  test('a folder link that leads out of the release is named', async () => {
    const setting = await setUp();
    mkdirSync(join(setting.temp, 'elsewhere'));
    symlinkSync(join(setting.temp, 'elsewhere'), join(setting.root, 'CarlaUE4/Content/Park'));
    expect(problems(await expectRefusal(setting))).toMatchObject([
      { id: 'import-files', path: 'CarlaUE4/Content/Park' },
    ]);
  });

  test('paths that are missing, swapped or of no known kind are errors', async () => {
    const { temp, root, archive } = await setUp();
    await expect(importAddOns(join(temp, 'absent.tar.gz'), root)).rejects.toMatchObject({
      code: 'not-found',
    });
    await expect(importAddOns(root, archive)).rejects.toMatchObject({ code: 'usage' });
    await expect(importAddOns(archive, temp)).rejects.toMatchObject({ code: 'unknown-input' });
  });

  test('cancelling while unpacking changes nothing', async () => {
    const { root, archive } = await setUp();
    const before = await snapshot(root, { folderTimes: true });
    const controller = new AbortController();
    const onProgress = ({ label }) => label === 'Unpacking' && controller.abort();
    await expect(
      importAddOns(archive, root, { onProgress, signal: controller.signal }),
    ).rejects.toMatchObject({ code: 'cancelled' });
    expect(await snapshot(root, { folderTimes: true })).toEqual(before);
  });
});
