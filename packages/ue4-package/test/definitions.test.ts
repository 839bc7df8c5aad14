import { existsSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, LFS_POINTER, meshFile, roadFile, tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ue4Cook } from '../src/build/cook-roots.js';
import { defineAssetPackage, lintDefinitions } from '../src/index.js';

const level = (path, ...subLevels) => ({
  [`${path}.umap`]: assetBytes({
    path: `/Game/${path}`,
    className: 'World',
    subLevels: subLevels.map((name) => `/Game/${name}`),
  }),
});

async function checkout(extra = {}) {
  const root = tempFolder(onTestFinished);
  const content = join(root, 'Unreal/CarlaUE4/Content');
  await writeTree(content, {
    ...level('Carla/Maps/Flat'),
    'Carla/Maps/OpenDrive/Flat.xodr': roadFile(),
    'Carla/Maps/Nav/Flat.bin': meshFile(),
    ...level('Carla/Maps/Big/Big', 'Carla/Maps/Big/Big_Tile_0_0'),
    ...level('Carla/Maps/Big/Big_Tile_0_0'),
    'Carla/Maps/Big/OpenDrive/Big.xodr': roadFile(),
    'Park/Bench.uasset': assetBytes({ path: '/Game/Park/Bench' }),
    'Park/Designer.uasset': assetBytes({ path: '/Game/Park/Designer' }),
    ...extra,
  });
  return { root, content };
}

const problems = ({ findings }) =>
  findings
    .filter(({ status }) => status === 'fail' || status === 'warn')
    .map(({ status, message, fix }) => `${status} ${message} ${fix}`)
    .join('\n');

describe('define', () => {
  test("writes each map's real folder and each prop's size", async () => {
    const report = await defineAssetPackage((await checkout()).root, 'P', {
      maps: ['flat', 'Big'],
      props: ['/Game/Park/Bench:Huge'],
    });
    expect(report).toMatchObject({ ok: true, written: true });
    expect(problems(report)).toMatch(/^warn .*Big has no navigation[^\n]*$/);
    expect(JSON.parse(readFileSync(report.path, 'utf8'))).toEqual({
      props: [{ name: 'Bench', path: '/Game/Park/Bench.Bench', size: 'huge' }],
      maps: [
        { name: 'Flat', path: '/Game/Carla/Maps', use_carla_materials: false },
        { name: 'Big', path: '/Game/Carla/Maps/Big', use_carla_materials: false },
      ],
    });
  });

  test("adds a map's sub-levels and theirs, but no town that it only names", async () => {
    const { root } = await checkout({
      ...level(
        'Carla/Maps/Flat',
        'Carla/Maps/Sublevels/Flat/Walls',
        'Carla/Maps/Trees',
        'Carla/Maps/Big/Big',
        'Gone',
      ),
      ...level('Carla/Maps/Sublevels/Flat/Walls', 'Shared/Sky'),
      ...level('Carla/Maps/Trees'),
      ...level('Shared/Sky', 'Carla/Maps/Flat'),
    });
    const report = await defineAssetPackage(root, 'P', { maps: ['Flat'] });
    expect(problems(report)).toBe('');
    expect(JSON.parse(report.text).maps.map(({ path, name }) => [path, name])).toEqual([
      ['/Game/Carla/Maps', 'Flat'],
      ['/Game/Carla/Maps', 'Sublevels/Flat/Walls'],
      ['/Game', 'Carla/Maps/Trees'],
      ['/Game', 'Shared/Sky'],
    ]);
  });

  test.each([
    ['P', { maps: ['Flat'] }, { 'Carla/Maps/Flat.umap': LFS_POINTER }, 'Flat is a Git LFS pointer'],
    ['P', { props: ['/Game/Park/Bench'] }, { 'Park/Bench.uasset': LFS_POINTER }, 'git lfs pull'],
    ['P', { maps: ['Flta'] }, {}, 'Did you mean Flat?'],
    ['P', { maps: ['Flat'], mapRoot: '/Game/Park' }, {}, 'no map Flat under /Game/Park'],
    ['P', { props: ['/Game/Park/Bnch'] }, {}, 'Did you mean Bench?'],
    ['P', { props: ['/Game/Park/Designer'] }, {}, 'contains "sign"'],
    ['MyCarlaMaps', { maps: ['Flat'] }, {}, 'full release'],
    [
      'P',
      { maps: ['X'] },
      { 'X/Maps/X.umap': '', 'X/Maps/X.xodr': '' },
      'Move it to Content/X/Maps/OpenDrive/X.xodr',
    ],
    ['P', { maps: ['X'] }, { 'X/X.umap': '', 'X/OpenDrive/x.xodr': '' }, 'exactly X.xodr'],
    [
      'P',
      { maps: ['Flat'], force: true },
      { 'A/P.Package.json': '{}', 'B/P.Package.json': '{}' },
      'already defined',
    ],
  ])('refuses %s %j', async (name, options, extra, reason) => {
    const report = await defineAssetPackage((await checkout(extra)).root, name, options);
    expect(report).toMatchObject({ ok: false, written: false });
    expect(problems(report)).toContain(reason);
  });

  test('refuses a map behind a symlink, whose roads CARLA would not copy', async () => {
    const { root, content } = await checkout();
    renameSync(join(content, 'Carla'), join(root, 'assets'));
    symlinkSync(join(root, 'assets'), join(content, 'Carla'));
    expect(problems(await defineAssetPackage(root, 'P', { maps: ['Flat'] }))).toMatch(
      /^fail .*Content\/Carla is a symlink[^\n]*$/,
    );
  });

  test('replaces a definition only under force, and where it lies', async () => {
    const { root, content } = await checkout({ 'Park/P.Package.json': 'mine' });
    const file = join(content, 'Park/P.Package.json');
    for (const options of [{}, { dryRun: true, force: true }, { ignore: ['package-definition'] }]) {
      expect((await defineAssetPackage(root, 'P', { maps: ['Flat'], ...options })).written).toBe(false);
      expect(readFileSync(file, 'utf8')).toBe('mine');
    }
    expect(await defineAssetPackage(root, 'P', { maps: ['Flat'], force: true })).toMatchObject({
      path: file,
      written: true,
    });
    expect(existsSync(join(content, 'Carla/Config'))).toBe(false);
  });

  test('warns of a folder where nothing looks, and of a backup whose roads could be copied instead', async () => {
    const { root } = await checkout({ 'Carla_20250101120000/Maps/OpenDrive/Flat.xodr': '' });
    const report = await defineAssetPackage(root, 'P', { maps: ['Flat'], out: join(root, 'elsewhere') });
    expect(problems(report)).toMatch(/^warn .*outside Content.*\nwarn .*Carla_20250101120000/);
  });
});

describe('lint', () => {
  const wrongFolder =
    '{"props": [],\n"maps": [{"name": "Flat", "path": "/Game/Carla/Maps/Flat", "use_carla_materials": true}]}';

  test('gives the line and the right folder of a map that does not exist, but only against a checkout', async () => {
    const { root, content } = await checkout({ 'P.Package.json': wrongFolder });
    const files = [join(content, 'P.Package.json')];
    expect(problems(await lintDefinitions(files, { root }))).toMatch(
      /^fail .*P\.Package\.json:2: .*"\/Game\/Carla\/Maps"\.$/,
    );
    expect(await lintDefinitions(files)).toMatchObject({
      ok: true,
      findings: [{ status: 'pass' }, { status: 'skip' }],
    });
  });

  test('passes the stock definitions, from which nothing is cooked', async () => {
    const stock = {
      'Default.Package.json':
        '{"props": [{"name": "D", "path": "/Game/Park/Designer.Designer", "size": "Big"}]}',
      'Carla.Package.json':
        '{"props": [], "maps": [{"name": "Town12", "path": "/Game/Carla/Maps/Town12", "use_carla_materials": true}]}',
    };
    const { root, content } = await checkout(stock);
    const files = Object.keys(stock).map((name) => join(content, name));
    for (const options of [{ root }, {}]) expect(problems(await lintDefinitions(files, options))).toBe('');
    expect(problems(await defineAssetPackage(root, 'Default', { check: true }))).toContain(
      '"maps" is absent',
    );
  });

  test("takes no folder of a Windows path for the package's name", async () => {
    const file = String.raw`C:\Carla\Config\P.Package.json`;
    const { content } = await checkout({ [file]: wrongFolder });
    const { findings } = await lintDefinitions([join(content, file)]);
    expect(findings[0]).toMatchObject({ status: 'pass', message: 'P.Package.json: 1 map, 0 props' });
  });

  test('calls a pointer in place of a definition one', async () => {
    const { content } = await checkout({ 'P.Package.json': LFS_POINTER });
    expect(problems(await lintDefinitions([join(content, 'P.Package.json')]))).toMatch(
      /^fail .*LFS pointer.*git lfs pull/,
    );
  });

  test('finds duplicates, and tells a missing file from a bad one', async () => {
    const { root, content } = await checkout({ 'A/P.Package.json': '{', 'B/p.package.json': '{}' });
    expect(problems(await lintDefinitions([join(content, 'A/P.Package.json')], { root }))).toContain(
      'more than once',
    );
    await expect(lintDefinitions([join(content, 'Q.Package.json')])).rejects.toMatchObject({
      code: 'not-found',
    });
  });
});

test("a cook starts from the ini's maps or those given, and an asset package's from its maps, tiles and props", async () => {
  const { root } = await checkout({
    '../Config/DefaultGame.ini':
      '[/Script/UnrealEd.ProjectPackagingSettings]\n+MapsToCook=(FilePath="/Game/Carla/Maps/Flat")',
  });
  await defineAssetPackage(root, 'P', { maps: ['Big'], props: ['/Game/Park/Bench'] });
  const [flat, big, tile] = ['Flat', 'Big/Big', 'Big/Big_Tile_0_0'].map((name) => `/Game/Carla/Maps/${name}`);
  const roots = async (options) => (await ue4Cook(root, options)).roots;

  expect((await roots({})).maps).toEqual([flat]);
  expect((await roots({ maps: ['big'] })).maps).toEqual([big, tile]);
  expect(await roots({ packages: ['P'] })).toEqual({
    maps: [big, tile],
    others: ['/Game/Park/Bench'],
    hardOnly: true,
  });
  expect(await roots({ packages: ['Carla', 'P'] })).not.toHaveProperty('hardOnly');
  await expect(roots({ maps: ['Flta'] })).rejects.toMatchObject({ code: 'usage', fix: 'Did you mean Flat?' });
  await expect(roots({ packages: ['Q'] })).rejects.toMatchObject({ code: 'usage' });
});
