import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findCheckout, resolveMap, scanContent } from '../src/index.js';

async function folderWith(tree) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, tree);
  return folder;
}

test('the checkout is --root, else the one here unless its own variable names another, else the variable that is set', async () => {
  const top = await folderWith({
    'a/Unreal/CarlaUE4/CarlaUE4.uproject': '',
    'b/Unreal/CarlaUE4/CarlaUE4.uproject': '',
    'c/CMakePresets.json': '',
    'c/Unreal/CarlaUnreal/CarlaUnreal.uproject': '',
  });
  const found = (cwd, env, root) =>
    findCheckout({ cwd: join(top, cwd), env, root })?.checkout.root.slice(top.length + 1);
  const both = { CARLA_UE4_ROOT: join(top, 'b'), CARLA_UE58_ROOT: join(top, 'c') };

  expect(found('a/Unreal', {})).toBe('a');
  expect(found('a/Unreal', { CARLA_UE58_ROOT: both.CARLA_UE58_ROOT })).toBe('a');
  expect(found('a/Unreal', both)).toBe('b');
  expect(found('a', both, '../c/')).toBe('c');
  expect(found('', { CARLA_UE4_ROOT: '', CARLA_UE58_ROOT: 'c' })).toBe('c');
  expect(found('', {})).toBeUndefined();
  expect(() => found('', both)).toThrow('both set');
  expect(() => found('', { CARLA_UE4_ROOT: 'c' })).toThrow('other engine line');
  expect(() => found('', {}, 'a/Unreal')).toThrow(expect.objectContaining({ fix: `Point it at ${top}/a.` }));
});

test.each([
  ['ue5', ['Unreal/CarlaUnreal/CarlaUnreal.uproject']],
  ['ue5', ['Unreal/CMakeLists.txt', 'Unreal/CarlaUE4/CarlaUE4.uproject']],
  ['ue4', ['Unreal/CMakeLists.txt', 'Unreal/CarlaUE4/CarlaUE4.uproject', 'Util/BuildTools/Package.sh']],
  ['ue4', ['Unreal/CarlaUE4/CarlaUE4.uproject', 'Unreal/CarlaUnreal/Saved/left-by-another-branch']],
])('a checkout is %s with no presets and %j', async (engine, files) => {
  const root = await folderWith(Object.fromEntries(files.map((path) => [path, ''])));
  expect(findCheckout({ root }).checkout.engine).toBe(engine);
});

test('the content scan follows links, remembers them, and survives loops and dead ends', async () => {
  const top = await folderWith({
    'assets/Maps/A.umap': '',
    'assets/Maps/B.UMAP': '',
    'assets/Maps/OpenDrive/A.xodr': '',
    'Content/P/p.package.JSON': '',
  });
  symlinkSync('../assets', join(top, 'Content/Carla'));
  symlinkSync('..', join(top, 'assets/Maps/up'));
  symlinkSync('../Content', join(top, 'assets/back'));
  symlinkSync('absent', join(top, 'Content/dead'));
  symlinkSync('self', join(top, 'Content/self'));
  mkdirSync(join(top, 'Content/Empty.umap'));
  expect(scanContent(join(top, 'Content'))).toMatchObject({
    maps: ['/Game/Carla/Maps/A', '/Game/Carla/Maps/B'],
    mapData: ['Carla/Maps/OpenDrive/A.xodr'],
    definitions: ['P/p.package.JSON'],
    links: ['Carla'],
  });
});

describe('resolving a map name', () => {
  const maps = [
    'Carla/Maps/Town01',
    'Carla_20250101120000/Maps/Town01',
    'Carla/Maps/Town12/Town12',
    'A/Maps/Port',
    'B/Maps/Port',
  ].map((path) => `/Game/${path}`);

  test.each([
    ['town01', { path: maps[0] }],
    ['Town12/Town12', { path: maps[2] }],
    ['/game/b/maps/port', { path: maps[4] }],
    ['Port', { problem: expect.stringContaining('2 maps') }],
    ['Twon12', { fix: 'Did you mean Town12?' }],
    ['Elsewhere', { fix: expect.stringContaining('.umap') }],
  ])('%s', (name, expected) => {
    expect(resolveMap(name, maps)).toMatchObject(expected);
  });
});
