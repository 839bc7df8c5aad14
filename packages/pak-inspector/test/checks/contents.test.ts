import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  assetBytes,
  assetFiles,
  assetPackage,
  elfFile,
  LFS_POINTER,
  listTree,
  meshFile,
  roadFile,
  TEST_KEY,
  writeUe4AssetPackage,
  type Ue4ReleaseOptions,
  type Ue5PackageOptions,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, said, scratch, ue4, ue5 } from '../support.js';

const BINARY = 'CarlaUE4/Binaries/Linux/CarlaUE4-Linux-Shipping';
const INI = 'CarlaUE4/Config/DefaultEngine.ini';
const ROADS = 'Carla/Maps/OpenDrive/Town02.xodr';
const MESH = 'Carla/Maps/Nav/Town02.bin';
const PULL = /Git LFS pointer.* \| .*git lfs pull/;
const HUT = { path: '/Game/Hut', cooked: true, data: 'x'.repeat(2000) };
const { header, exports } = assetPackage(HUT);

const hut = (uasset, uexp) => ({ content: { 'Hut.uasset': uasset, 'Hut.uexp': uexp } });
const binary = (content) => ({ files: { [BINARY]: { content, mode: 0o755 } } });
const settings = (lines) => `[/Script/EngineSettings.GameMapsSettings]\n${lines}\n`;
const editorMap = (name) => assetBytes({ path: `/Game/Carla/Maps/${name}`, className: 'World' });

describe('a UE4 release, alike as a folder, a .tar.gz and a .zip,', () => {
  it.each<[string, Ue4ReleaseOptions, string[], string | RegExp]>([
    ['no .uexp', hut(header, null), ['fail assets'], 'Hut.uasset lacks its .uexp'],
    ['no header', hut(null, exports), ['fail assets'], 'Hut.uexp lacks its .uasset'],
    ['a cut .uexp', hut(header, exports.subarray(1)), ['fail assets'], /of 2,012 bytes.* one of 2,011/],
    ['a cut header', hut(header.subarray(0, -1), exports), ['fail assets'], 'Hut.uasset is cut short'],
    ['text for a header', hut('x'.repeat(400), exports), ['fail assets'], 'Hut.uasset does not begin as'],
    ['a pointer for a header', hut(LFS_POINTER, exports), ['fail assets'], PULL],
    ['a pointer for a .uexp', hut(header, LFS_POINTER), ['fail assets'], PULL],
    [
      'an asset of an engine to come',
      { content: assetFiles('Hut', { ...HUT, engine: { legacy: -10, ue4: 522, ue5: 1030 } }) },
      ['skip assets', 'skip imports'],
      'Hut.uasset is there, but was not read',
    ],
    [
      "an editor's map",
      { content: { 'Carla/Maps/Mine.umap': editorMap('Mine') } },
      ['fail assets'],
      "Mine.umap is the editor's file and not cooked",
    ],
    [
      'an import that it lacks',
      { maps: [{ map: 'Town01', imports: ['/Game/Gone'] }] },
      ['fail imports'],
      '/Game/Gone (for Town01.umap)',
    ],
    [
      'no default map',
      { content: { 'Carla/Maps/Town01.umap': null } },
      ['fail boot-files'],
      'boots into /Game/Carla/Maps/Town01, which is not cooked',
    ],
    [
      'an uncooked default map',
      { content: { 'Carla/Maps/Town01.umap': editorMap('Town01') } },
      ['fail assets', 'fail boot-files'],
      'Town01.umap',
    ],
    [
      "another default map in the platform's settings",
      { files: { 'CarlaUE4/Config/Linux/LinuxEngine.ini': settings('GameDefaultMap=/Game/Gone.Gone') } },
      ['fail boot-files'],
      'boots into /Game/Gone,',
    ],
    [
      'no default map named',
      { files: { [INI]: '[Core.System]\n' } },
      ['warn boot-files'],
      'names no default map',
    ],
    ['no settings', { files: { [INI]: null } }, ['fail boot-files'], `without ${INI}`],
    [
      'no shader cache',
      { files: { 'Engine/GlobalShaderCache-SF_VULKAN_SM5.bin': null } },
      ['fail boot-files'],
      'without Engine/GlobalShaderCache-*.bin',
    ],
    ['an empty registry', { files: { 'CarlaUE4/AssetRegistry.bin': '' } }, ['fail boot-files'], 'Registry'],
    ['a pointer for roads', { content: { [ROADS]: LFS_POINTER } }, ['fail map-roads'], PULL],
    [
      'broken roads',
      { content: { [ROADS]: roadFile().replace('</header>', '') } },
      ['fail map-roads'],
      /^Town02: Town02\.xodr is broken XML at line \d+/,
    ],
    [
      'roads that load wrongly',
      { content: { [ROADS]: roadFile().replace('a="3.5"', 'a="3,5"') } },
      ['warn map-roads'],
      'decimal comma in road 1',
    ],
    ['a pointer for a mesh', { content: { [MESH]: LFS_POINTER } }, ['warn map-navigation'], PULL],
    ['a cut mesh', { content: { [MESH]: meshFile().subarray(0, -1) } }, ['warn map-navigation'], 'cut short'],
    [
      'a mesh of roads alone',
      { content: { [MESH]: meshFile({ sidewalks: 0 }) } },
      ['warn map-navigation'],
      'no sidewalk',
    ],
    [
      'a pointer for TM data',
      { content: { 'Carla/Maps/TM/Town02.bin': LFS_POINTER } },
      ['warn map-traffic'],
      PULL,
    ],
    [
      'a bundled library missing',
      { libraries: ['libChronoEngine.so', 'libomp.so.5'] },
      ['fail libraries'],
      /needs libChronoEngine\.so, which CARLA should ship.*system: libc\.so\.6, libomp\.so\.5/,
    ],
    [
      'a pointer for a bundled library',
      { libraries: ['libtorch.so'], files: { 'CarlaUE4/Plugins/Carla/libtorch.so': LFS_POINTER } },
      ['fail libraries'],
      PULL,
    ],
    [
      'a cut binary',
      binary(elfFile({ gap: 900 }).subarray(0, 500)),
      ['fail server-binary', 'skip libraries'],
      'cut short',
    ],
    ['a pointer for a binary', binary(LFS_POINTER), ['fail server-binary', 'skip libraries'], PULL],
    ['a pointer for a launcher', { files: { 'CarlaUE4.sh': LFS_POINTER } }, ['fail launcher'], PULL],
    [
      'a pointer for bulk data',
      { content: { 'Carla/Static/Static/T_Bench.ubulk': LFS_POINTER } },
      ['fail assets'],
      PULL,
    ],
    ['a pointer for a point cloud', { files: { 'HDMaps/Town01.pcd': LFS_POINTER } }, ['warn assets'], PULL],
  ])('is caught with %s', async (_, options, expected, words) => {
    expectProblems(await inspectAlike(await ue4(options)), expected, words);
  });

  it('passes with what is odd but loads', async () => {
    const importer = {
      ...HUT,
      path: '/Game/Shed',
      unversioned: true,
      imports: ['/game/HUT', '/Script/Engine'],
    };
    const folder = await ue4({
      libraries: ['libChronoEngine.so'],
      content: {
        ...assetFiles('Shed', importer),
        'Hut.uasset': header,
        'hut.UEXP': exports,
        'Whole.uasset': Buffer.concat([header, exports]),
        [ROADS]: `\ufeff\n${roadFile({ name: 'R&D <1>', roads: 3 })}`,
        'Carla/Maps/OpenDrive/NotCooked.xodr': '<broken',
      },
      files: {
        [INI]: Buffer.from(
          `\ufeff${settings(';GameDefaultMap=/Game/Old\r\nGameDefaultMap = "/Game/Carla/Maps/town02"')}`,
          'utf16le',
        ),
        'CarlaUE4/Plugins/Carla/CarlaDependencies/lib/libChronoEngine.so': elfFile(),
        'CarlaUE4/Saved/Cooked/Content/Old.uasset': 'not in use',
      },
    });
    const report = await inspectAlike(folder);
    expect(problems(report)).toEqual([]);
    expect(said(report, 'libraries')).toMatch(/libChronoEngine\.so, which the package holds.*libc\.so\.6$/);
    expect(said(report, 'boot-files')).toContain('town02 is cooked');
    expect(report.package?.maps[1]).toMatchObject({
      roadLength: 150,
      files: { roads: `CarlaUE4/Content/${ROADS}`, navigation: `CarlaUE4/Content/${MESH}` },
    });
  });

  it('has no map and no roads left when their files are of no use', async () => {
    const content = { 'Carla/Maps/Town01.uexp': null, [ROADS]: LFS_POINTER, [MESH]: 'x' };
    const report = await inspectAlike(await ue4({ content }), { expectMaps: ['Town01'] });
    expect(said(report, 'maps')).toBe('Town01 is not cooked');
    expect(report.package?.maps).toMatchObject([
      { name: 'Town02', roads: false, navigation: false, traffic: true, roadLength: null },
    ]);
  });

  it('without any .uexp names its maps first, and counts the rest', async () => {
    const folder = await ue4();
    const halves = (await listTree(folder)).filter((path) => path.endsWith('.uexp'));
    for (const path of halves) rmSync(join(folder, path));
    const report = await inspectAlike(folder);
    expect(problems(report)).toEqual(expect.arrayContaining(['fail maps', 'fail boot-files']));
    expect(said(report, 'assets').split('\n')).toEqual([
      ...Array(10).fill(expect.stringMatching(/\.umap lacks its \.uexp$/)),
      expect.stringMatching(`^${halves.length - 10} more assets cannot be loaded`),
    ]);
  });

  it('without Engine/ cannot start', async () => {
    const folder = await ue4();
    rmSync(join(folder, 'Engine'), { recursive: true });
    const words = /BaseEngine\.ini, Engine\/GlobalShaderCache.*Engine\/Content\//;
    expectProblems(await inspectAlike(folder), ['fail boot-files', 'warn imports'], words);
  });
});

describe('a UE4 asset package', () => {
  const park = async (options, name = 'Park_0.9.16') =>
    (await writeUe4AssetPackage(scratch(name), options)).folder;
  const needing = (path) => park({ maps: [{ map: '/Game/Park/Maps/Campus/Campus', imports: [path] }] });

  it('has its imports left open alone, and looked for in its base', async () => {
    const base = await ue4();
    const folder = await needing('/Game/Carla/Static/Static/SM_Bench');
    expectProblems(await inspectAlike(folder), ['skip imports'], '1 package from its base');
    expect(problems(await inspectAlike(folder, { base }))).toEqual([]);
    const words = 'in neither the add-on nor the base: /Game/Gone (for Campus.umap)';
    expectProblems(await inspectAlike(await needing('/Game/Gone'), { base }), ['fail imports'], words);
  });

  it('with an uncooked map lacks that map', async () => {
    const folder = await park({ content: { 'Park/Maps/Campus/Campus.umap': editorMap('Campus') } });
    expectProblems(await inspectAlike(folder), ['fail assets', 'fail maps'], 'not cooked');
  });

  it('of another version than its base warns', async () => {
    const report = await inspectAlike(await park({}, 'Park_0.9.15'), { base: await ue4() });
    expectProblems(report, ['warn base-package'], 'tagged 0.9.15 and its base 0.9.16');
  });
});

describe('a UE5 package, alike as a folder, a .tar.gz and a .zip,', () => {
  const OLD = { layout: 'platform-folder' } as const;
  const town = (content) => ({ maps: ['Town01', 'Town02'], pak: { method: 'Zlib' }, content });

  it.each<[string, Ue5PackageOptions, string[], string | RegExp]>([
    ['no default map', town({ 'Carla/Maps/Town01.umap': null }), ['fail boot-files'], 'carla-package scope'],
    ['a packed pointer for roads', town({ [ROADS]: LFS_POINTER }), ['fail map-roads'], PULL],
    ['cut packed roads', town({ [ROADS]: roadFile().slice(0, 900) }), ['fail map-roads'], 'ends inside'],
    ['a packed mesh that is none', town({ [MESH]: 'x'.repeat(99) }), ['warn map-navigation'], 'not a nav'],
    [
      'a packed pointer for a profile',
      town({ 'Carla/Config/PostProcess/Cinematic.json': LFS_POINTER }),
      ['fail post-process'],
      PULL,
    ],
    [
      'Town_C without its profile, before 1.0',
      { ...OLD, maps: ['Town_C'] },
      ['warn post-process'],
      'renders black',
    ],
    ['no ROS 2 library', { libraries: ['libcarla-ros2-native.so'] }, ['fail libraries'], 'ros2-native'],
    ['a loose asset without its .uexp', { layout: 'loose', ...hut(header, null) }, ['fail assets'], 'Hut'],
  ])('is caught with %s', async (_, options, expected, words) => {
    expectProblems(await inspectAlike((await ue5(options)).folder), expected, words);
  });

  it.each<[string, Ue5PackageOptions]>([
    [
      'Town_C and its profile',
      { ...OLD, maps: ['Town_C'], content: { 'Carla/Config/PostProcess/Town_C.json': '{}' } },
    ],
    ['Town_C alone, from 1.0 on', { maps: ['Town_C'] }],
  ])('passes with %s', async (_, options) => {
    expect(problems(await inspectAlike((await ue5(options)).folder))).toEqual([]);
  });

  it.each(['pak', 'utoc', 'ucas'])('has a pointer for its .%s called one', async (extension) => {
    const { folder, paks } = await ue5();
    writeFileSync(join(paks, `pakchunk0-Linux.${extension}`), LFS_POINTER);
    const failures = (await inspectAlike(folder)).findings.filter(({ status }) => status === 'fail');
    expect(failures.map(({ message, fix }) => `${message} | ${fix}`)).toEqual([expect.stringMatching(PULL)]);
  });

  it('has encrypted roads skipped without the key, and judged with it', async () => {
    const encryption = { key: TEST_KEY, index: false };
    const { folder } = await ue5({ ...town({ [ROADS]: '<html/>' }), pak: { encryption } });
    const locked = await inspect(folder);
    expect([locked.verdict, said(locked, 'map-roads')]).toEqual([
      'unproven',
      expect.stringMatching(/not read.*encrypted/),
    ]);
    expectProblems(
      await inspectAlike(folder, { aesKey: TEST_KEY.toString('hex') }),
      ['fail map-roads'],
      '<html>',
    );
  });
});
