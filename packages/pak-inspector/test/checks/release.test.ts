import { chmodSync, cpSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  cmakeTarFolder,
  elfFile,
  flipByte,
  roadFile,
  tarFolder,
  UE5_COMMITS,
  wheel,
  writePak,
  writeTree,
  writeUe4Release,
  zipFolder,
  type Ue5PackageOptions,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect, type InspectOptions } from '../../src/index.js';
import { inspectAlike, problems, said, scratch, ue4, ue5 } from '../support.js';

const BINARY = 'CarlaUnreal/Binaries/Linux/CarlaUnreal-Linux-Shipping';
const DIST = 'PythonAPI/carla/dist';
const WHEEL = `${DIST}/carla-1.0-cp310-cp310-linux_x86_64.whl`;
const withWheel = async (name: string, metadata = name) => ({ [`${DIST}/${name}`]: await wheel(metadata) });

describe('a good release', () => {
  const layouts = ['loose', 'platform-folder', 'flat'] as const;
  it.each(
    layouts.flatMap((layout) => (['Linux', 'Windows'] as const).map((platform) => ({ layout, platform }))),
  )(
    'of UE5, $layout, for $platform, passes alike as a folder and as the archive that CARLA makes',
    async ({ layout, platform }) => {
      const { folder, maps } = await ue5({
        layout,
        platform,
        pak: { method: 'Zlib' },
        ioStore: { method: 'Zlib' },
      });
      const archive = await cmakeTarFolder(
        folder,
        scratch(platform === 'Linux' ? 'CARLA_Latest.tar.gz' : 'CARLA_Latest.zip'),
      );
      const report = await inspect(folder);
      expect(problems(report)).toEqual([]);
      expect(report.depth).toBe('full');
      expect(report.package).toEqual({
        kind: 'release',
        engine: 'ue5',
        platform,
        config: 'Shipping',
        version: layout === 'flat' ? '1.0' : '0.10.0',
        commits: UE5_COMMITS,
        size: expect.any(Number),
        ros2: false,
        wheels: [expect.objectContaining({ version: report.package?.version })],
        props: [],
        isComplete: true,
        maps: maps.map((path) => {
          const [folder, name] = [dirname(path).replace('/Game', 'CarlaUnreal/Content'), basename(path)];
          return {
            name,
            path,
            roads: true,
            navigation: true,
            traffic: true,
            roadLength: 100,
            files: {
              roads: `${folder}/OpenDrive/${name}.xodr`,
              navigation: `${folder}/Nav/${name}.bin`,
              traffic: `${folder}/TM/${name}.bin`,
            },
          };
        }),
      });
      const packed = await inspect(archive);
      expect({ ...packed, findings: packed.findings.slice(1) }).toEqual({
        ...report,
        path: archive,
        origin: { name: basename(archive) },
      });
    },
  );

  it('has what needs a decoder skipped, with the way to one', async () => {
    const report = await inspect((await ue5({ maps: ['Town01'], pak: { method: 'Oodle' } })).folder);
    expect(problems(report)).toEqual([
      'skip boot-files',
      'skip map-roads',
      'skip map-navigation',
      'skip map-traffic',
      'skip post-process',
      'skip package-definition',
    ]);
    for (const { message, fix } of report.findings.filter(({ status }) => status === 'skip'))
      expect([message, fix]).toEqual([expect.stringContaining('Oodle'), expect.stringMatching(/\w/)]);
    expect(report).toMatchObject({
      verdict: 'unproven',
      package: { maps: [{ roads: null, roadLength: null }] },
    });
  });

  it.each(['Development', 'Debug', 'DebugGame', 'Test'] as const)(
    'of configuration %s passes under strict',
    async (config) => {
      for (const platform of ['Linux', 'Windows'] as const) {
        const { folder } = await ue5({ config, platform, fullSize: true });
        expect(await inspect(folder, { strict: true })).toMatchObject({
          ok: true,
          package: { config, platform },
        });
      }
    },
  );

  it('of UE4 passes as its staging folder, its LinuxNoEditor folder and its archive', async () => {
    const { folder, maps } = await writeUe4Release(scratch('CARLA_Shipping_0.9.16/LinuxNoEditor'), {
      unarchived: true,
    });
    for (const path of [
      folder,
      `${dirname(folder)}/`,
      await tarFolder(folder, scratch('CARLA_0.9.16.tar.gz')),
    ]) {
      const report = await inspect(path);
      expect(problems(report)).toEqual([]);
      expect(report.package).toMatchObject({
        kind: 'release',
        engine: 'ue4',
        platform: 'Linux',
        version: '0.9.16',
        maps: maps.map((map) => ({ path: map })),
      });
      expect(said(report, 'wheel')).toBe('Wheel: carla 0.9.16 for cp310-cp310-linux_x86_64');
    }
  });

  it.each(['1234567', 'a1b2c3d-dirty', '0.9.15-242-g715c217ad'])(
    'of UE4 tagged %s keeps its wheel',
    async (tag) => {
      expect(
        problems(await inspect((await writeUe4Release(scratch(`CARLA_Shipping_${tag}`), { tag })).folder)),
      ).toEqual([]);
    },
  );

  it('of UE4 needs no VERSION on Windows, and no wheel beside an egg', async () => {
    const windows = await inspect(await ue4({ platform: 'Windows' }));
    expect(problems(windows)).toEqual(['skip version-file']);
    const files = {
      [`${DIST}/carla-0.9.16-cp310-cp310-linux_x86_64.whl`]: null,
      [`${DIST}/carla-0.9.16-py3.7-linux-x86_64.egg`]: 'egg',
    };
    const report = await inspect(await ue4({ files }));
    expect([problems(report), said(report, 'wheel')]).toEqual([[], expect.stringMatching(/^Python egg/)]);
  });

  it('is judged whole when given as its Linux folder', async () => {
    const { folder } = await ue5({ layout: 'platform-folder' });
    expect(await inspect(join(folder, 'Linux'))).toEqual(await inspect(folder));
  });

  it.each([
    ['Linux', 'CarlaUnreal.exe'],
    ['Windows', 'CarlaUnreal.sh'],
  ] as const)('for %s is not misled by a %s, in any member order', async (platform, other) => {
    const { folder } = await ue5({ platform, files: { [other]: 'x' } });
    const reversed = await tarFolder(folder, scratch('a.tar'), { order: (all) => all.reverse() });
    for (const path of [folder, reversed]) expect(problems(await inspect(path))).toEqual([]);
  });

  it('is not blamed for the ._ files that macOS adds', async () => {
    const twins = ['CarlaUE4/Content/Carla/Maps/._Town01.umap', 'CarlaUE4/Content/Paks/._a.pak'];
    const files = Object.fromEntries(twins.map((path) => [path, 'attributes']));
    expect(problems(await inspect((await writeUe4Release(scratch(), { files })).folder))).toEqual([]);
  });

  it('is not blamed for a .pak that is not Unreal’s', async () => {
    const { folder } = await ue5({ files: { 'Engine/Binaries/ThirdParty/CEF3/resources.pak': 'Chromium' } });
    expect(problems(await inspect(folder))).toEqual([]);
  });

  it.each([
    '\ufeffCarla git hash: a\r\n\r\nContent git hash: b\r\n',
    'Carla git hash: a\rContent git hash: b\r',
    ' carla  GIT hash :a\nContent git hash:\tb\nUnrealEngine git hash:  unknown (no clone)',
  ])('has its VERSION read as it was saved: %j', async (VERSION) => {
    const report = await inspect((await ue5({ files: { VERSION } })).folder);
    expect([problems(report), report.package?.commits]).toEqual([[], { carla: 'a', content: 'b' }]);
  });

  it('notes the limits of its CARLA version only where they apply', async () => {
    const notes = async (layout: Ue5PackageOptions['layout']) =>
      (await inspect((await ue5({ layout })).folder)).notes;
    expect(await notes('platform-folder')).toEqual([
      expect.stringMatching(/lists no maps.*Town12/),
      expect.stringContaining('DLSS'),
      expect.stringContaining('shader'),
    ]);
    expect([await notes('flat'), await notes('loose')]).toEqual([[], []]);
  });
});

type Case = [string, Ue5PackageOptions, string[], RegExp, InspectOptions?];
const B = { layout: 'platform-folder' } as const;
const cases: Case[] = [
  ['no launcher', { files: { 'CarlaUnreal.sh': null } }, ['fail launcher'], /CarlaUnreal\.sh is absent/],
  [
    'a launcher that is not executable',
    { files: { 'CarlaUnreal.sh': '#!/bin/sh' } },
    ['fail launcher'],
    /not executable/,
  ],
  ['only a .debug file', { files: { [BINARY]: null } }, ['fail server-binary'], /absent/],
  ['an empty binary', { files: { [BINARY]: '' } }, ['fail server-binary', 'skip libraries'], /empty/],
  [
    'a binary that is not executable',
    { files: { [BINARY]: elfFile() } },
    ['warn server-binary'],
    /not executable/,
  ],
  [
    'only another build’s binary',
    { files: { [BINARY]: null, 'CarlaUnreal/Binaries/Linux/CarlaUnreal': elfFile() } },
    ['fail server-binary'],
    /launcher starts CarlaUnreal-Linux-Shipping/,
  ],
  ['no VERSION', { files: { VERSION: null } }, ['warn version-file'], /absent/],
  ['an empty VERSION', { files: { VERSION: '\n' } }, ['warn version-file'], /blank/],
  ['a blank commit', { commits: { engine: '' } }, ['warn version-file'], /UnrealEngine git hash/],
  ['no wheel', { files: { [WHEEL]: null } }, ['warn wheel'], /no Python wheel/],
  ['a wheel that is no zip', { files: { [WHEEL]: 'text' } }, ['warn wheel'], /cannot be opened/],
  [
    'a wheel for Windows',
    { files: { [WHEEL]: null, ...(await withWheel('carla-1.0-cp310-cp310-win_amd64.whl')) } },
    ['warn wheel'],
    /is for Linux/,
  ],
  [
    'an old wheel under a new name',
    {
      files: await withWheel(
        'carla-1.0-cp310-cp310-linux_x86_64.whl',
        'carla-0.10.0-cp310-cp310-linux_x86_64.whl',
      ),
    },
    ['warn wheel'],
    /is carla 0\.10\.0/,
  ],
  [
    'an old wheel beside the new',
    { files: await withWheel('carla-0.10.0-cp310-cp310-manylinux_2_31_x86_64.whl') },
    ['warn wheel', 'warn leftovers'],
    /version 1\.0/,
  ],
  [
    'an expected map missing',
    {},
    ['fail maps'],
    /^Town06 is not cooked$/,
    {
      expectMaps: [
        'town12',
        'Town06',
        '/Game/Carla/Maps/OpenDriveMap',
        '/Carla/PostProcessingMaterials/AnnotationColorLandscape',
      ],
    },
  ],
  [
    'an expected map elsewhere',
    {},
    ['fail maps'],
    /though \/Game\/Carla\/Maps\/Town12\/Town12 is/,
    { expectMaps: ['/Game/Carla/Maps/Town12'] },
  ],
  [
    'an expected map that is only a loose leftover',
    { files: { 'CarlaUnreal/Content/Carla/Maps/Old.umap': 'x' } },
    ['fail maps', 'warn leftovers'],
    /Old is not cooked/,
    { expectMaps: ['Old'] },
  ],
  [
    'an expected map in an odd place, with no roads',
    { content: { 'Lab/Rig.umap': 'x' } },
    ['fail map-roads', 'warn map-navigation', 'warn map-traffic'],
    /^Rig/,
    { expectMaps: ['Rig'] },
  ],
  [
    'an expected prop missing',
    {},
    ['fail props'],
    /SM_Gone/,
    { expectProps: ['/Game/Carla/Static/Static/SM_Bench.SM_Bench', '/Game/SM_Gone.SM_Gone'] },
  ],
  [
    'no roads',
    { maps: [{ map: 'Town12', roads: false }] },
    ['fail map-roads'],
    /^Town12 is cooked but has no OpenDRIVE file$/,
  ],
  [
    'an empty .xodr',
    { content: { 'Carla/Maps/OpenDrive/Town10HD_Opt.xodr': '' } },
    ['fail map-roads'],
    /empty/,
  ],
  [
    'roads where this version does not look',
    { ...B, maps: [{ map: 'Town12', roads: false }], content: { 'Carla/Maps/OpenDrive/Town12.xodr': 'x' } },
    ['fail map-roads'],
    /Town12/,
  ],
  ['no navigation', { maps: [{ map: 'Town01', navigation: false }] }, ['warn map-navigation'], /Town01/],
  [
    'no navigation for a World Partition map, before CARLA 1.0',
    { ...B, maps: [{ map: 'Town13', navigation: false }] },
    ['warn map-navigation'],
    /Town13/,
  ],
  ['no traffic data', { maps: [{ map: 'Town01', traffic: false }] }, ['warn map-traffic'], /Town01/],
  [
    'no OpenDriveMap',
    { content: { 'Carla/Maps/OpenDriveMap.umap': null } },
    ['warn opendrive-host'],
    /generate_opendrive_world/,
  ],
  [
    'no profile',
    {
      ...B,
      content: {
        'Carla/Config/PostProcess/Default.json': null,
        'Carla/Config/PostProcess/Town10HD_Opt.json': null,
      },
    },
    ['fail post-process'],
    /No post-process/,
  ],
  [
    'a profile of the checkout missing',
    {},
    ['fail post-process'],
    /: GoPro\.json$/,
    { expectProfiles: ['cinematic.json', 'GoPro.json'] },
  ],
  [
    'a project store',
    { files: { 'CarlaUnreal/ue.projectstore': '{}' } },
    ['fail project-store'],
    /not start/,
  ],
  [
    'a second binary',
    { files: { 'CarlaUnreal/Binaries/Linux/CarlaUnreal': 'ELF' } },
    ['warn leftovers'],
    /another build: CarlaUnreal\/Binaries\/Linux\/CarlaUnreal$/,
  ],
  [
    'an old Linux/ level',
    {
      files: {
        'Linux/CarlaUnreal/Content/Paks/pakchunk0-Linux.pak': 'old',
        'Linux/CarlaUnreal/Content/Carla/Maps/Old.umap': 'x',
      },
    },
    ['warn leftovers'],
    /second server tree/,
  ],
  [
    'an old flat tree, whose roads do not count',
    {
      ...B,
      maps: [{ map: 'Town12', roads: false }],
      files: {
        'CarlaUnreal/Content/Paks/old.pak': 'old',
        'CarlaUnreal/Content/Carla/Maps/Town12/OpenDrive/Town12.xodr': 'x',
      },
    },
    ['fail map-roads', 'warn leftovers'],
    /Town12/,
  ],
  [
    'an old tree for another platform',
    { ...B, files: { 'Windows/CarlaUnreal/Content/Paks/pakchunk0-Windows.pak': 'old' } },
    ['warn leftovers'],
    /second server tree.*Windows/,
  ],
  [
    'an empty map',
    { layout: 'loose', content: { 'Carla/Maps/Town12/Town12.umap': '' } },
    ['fail assets'],
    /^Town12\.umap .*empty/,
  ],
  [
    'a missing import',
    { maps: [{ map: 'Town01', imports: ['/Game/Carla/Static/SM_Gone'] }] },
    ['fail imports'],
    /Town01 needs 1 package that is not in the package/,
  ],
];

describe('a release with', () => {
  it.each(cases)(
    '%s gets the same verdict as a folder, a .tar.gz and a .zip',
    async (_, options, expected, message, asked = {}) => {
      const { folder } = await ue5(options);
      const archives = [
        await tarFolder(folder, scratch('a.tar.gz'), { topFolder: true }),
        await zipFolder(folder, scratch('a.zip'), { topFolder: true }),
      ];
      for (const path of [folder, ...archives]) {
        const report = await inspect(path, asked);
        expect(problems(report)).toEqual(expected);
        const first = report.findings.find(({ status, id }) => `${status} ${id}` === expected[0]);
        expect(first).toMatchObject({
          message: expect.stringMatching(message),
          fix: expect.stringMatching(/\w/),
        });
      }
    },
  );

  it('roads in another folder passes on CARLA 1.0, whose server searches further', async () => {
    const { folder } = await ue5({
      maps: [{ map: 'Town12', roads: false }],
      content: { 'Carla/Maps/OpenDrive/Town12.xodr': roadFile() },
    });
    expect(problems(await inspect(folder))).toEqual([]);
  });

  it('no Nav file for a World Partition map passes on CARLA 1.0, which cooks the mesh in', async () => {
    const report = await inspect((await ue5({ maps: [{ map: 'Town13', navigation: false }] })).folder);
    expect([problems(report), report.package?.maps[0]?.navigation]).toEqual([[], true]);
  });

  it('a loose .xodr beside the containers has roads', async () => {
    const { folder } = await ue5({
      ...B,
      maps: [{ map: 'Town12', roads: false }],
      files: { 'Linux/CarlaUnreal/Content/Carla/Maps/Town12/OpenDrive/x.xodr': roadFile() },
    });
    expect(await inspect(folder)).toMatchObject({ ok: true, package: { maps: [{ roads: true }] } });
  });

  it('a patch that deletes its roads fails', async () => {
    const { folder, paks } = await ue5(B);
    writePak(join(paks, 'pakchunk0-Linux_0_P.pak'), [
      { path: 'CarlaUnreal/Content/Carla/Maps/OpenDrive/Town10HD_Opt.xodr', deleted: true },
    ]);
    expect(problems(await inspect(folder))).toEqual(['fail map-roads']);
  });

  it('under 500 MiB warns', async () => {
    expect((await inspect((await ue5()).folder)).findings).toContainEqual(
      expect.objectContaining({ id: 'release-size', status: 'warn' }),
    );
  });

  it('no content fails for having no map', async () => {
    const { folder, paks } = await ue5();
    rmSync(paks, { recursive: true });
    expect(said(await inspect(folder), 'maps')).toBe('No map is cooked');
  });

  it('no playable map fails, whatever stock levels it has', async () => {
    expect(problems(await inspect((await ue5({ maps: [] })).folder))).toEqual(['fail maps']);
  });

  it('only a map in an odd place warns that its roads went unchecked', async () => {
    const { folder } = await ue5({ maps: ['/Game/Lab/Rig'] });
    expect(problems(await inspect(folder))).toEqual(['warn maps']);
    expect(problems(await inspect(folder, { expectMaps: ['Rig'] }))).toEqual([]);
  });

  it('nothing but PythonAPI, Tools and VERSION is a release that fails', async () => {
    const { folder } = await ue5(B);
    rmSync(join(folder, 'Linux'), { recursive: true });
    const report = await inspect(folder);
    expect(problems(report)).toEqual([
      'fail launcher',
      'fail server-binary',
      'fail maps',
      'fail boot-files',
      'warn opendrive-host',
    ]);
    expect(report.package).toMatchObject({ kind: 'release', engine: 'ue5', platform: 'Linux' });
  });

  it('nothing but VERSION and ImportAssets.sh is a release that fails', async () => {
    const folder = await writeTree(scratch(), { VERSION: '0.9.16\n', 'ImportAssets.sh': 'x' });
    expect(await inspect(folder)).toMatchObject({ ok: false, package: { kind: 'release', engine: 'ue4' } });
  });

  it.each([
    ['pakchunk0-Linux.pak'],
    ['pakchunk0-Linux.utoc'],
    ['pakchunk0-Linux.ucas'],
    ['global.utoc'],
    ['global.ucas'],
    ['global.utoc', 'global.ucas'],
  ])('%s missing is incomplete', async (...names) => {
    const { folder, paks } = await ue5();
    for (const name of names) rmSync(join(paks, name));
    const report = await inspect(folder);
    expect(problems(report)[0]).toBe('fail container-integrity');
    expect(said(report, 'container-integrity')).toContain(names[0]);
  });

  it('an unreadable .pak has one failure, and skips what needs its list', async () => {
    const { folder, containers } = await ue5();
    await flipByte(containers!.pak.file, containers!.pak.indexOffset + 9);
    expect(problems(await inspect(folder))).toEqual([
      'fail container-integrity',
      'skip boot-files',
      'skip map-roads',
      'skip map-navigation',
      'skip map-traffic',
      'skip post-process',
    ]);
  });

  it('containers written far apart fails until the content has been looked at', async () => {
    const { folder, paks } = await ue5();
    const age = (name: string, seconds: number) => utimesSync(join(paks, name), 1e9 - seconds, 1e9 - seconds);
    writePak(join(paks, 'pakchunk0-Linux_1_P.pak'), []);
    for (const name of ['global.utoc', 'global.ucas', 'pakchunk0-Linux.pak', 'pakchunk0-Linux.utoc'])
      age(name, 0);
    age('pakchunk0-Linux.ucas', 600);
    expect(problems(await inspect(folder, { depth: 'quick' }))).toEqual([]);
    // A tar records this as 601 seconds.
    age('pakchunk0-Linux.ucas', 600.5);
    for (const path of [folder, paks, await tarFolder(folder, scratch('a.tar.gz'))]) {
      expect(problems(await inspect(path, { depth: 'quick' }))).toEqual(['fail container-times']);
      expect(problems(await inspect(path, { depth: 'structural' }))).toEqual(['warn container-times']);
    }
  });

  it('containers of one age names them alike, whatever order they are stored in', async () => {
    const { folder, paks } = await ue5();
    for (const name of readdirSync(paks)) {
      const time = name.startsWith('global') ? 1e9 - 700 : 1e9;
      utimesSync(join(paks, name), time, time);
    }
    expect(said(await inspectAlike(folder), 'container-times')).toMatch(/^global\.ucas, global\.utoc: /);
  });

  it('files that were not staged has leftovers', async () => {
    const { folder, paks } = await ue5();
    const stagedCopy = scratch('Staged');
    for (const part of ['CarlaUnreal/Binaries', 'CarlaUnreal/Content', 'Engine']) {
      cpSync(join(folder, part), join(stagedCopy, 'Linux', part), { recursive: true });
    }
    // CARLA adds this after staging.
    writeFileSync(join(folder, 'CarlaUnreal/Binaries/Linux/NVIDIA_DLSS_LICENSE.txt'), 'terms');
    expect(problems(await inspect(folder, { stagedCopy }))).toEqual([]);
    expect(problems(await inspect(folder, { stagedCopy: join(stagedCopy, 'absent') }))).toEqual([]);

    writeFileSync(join(folder, 'Engine/old.so'), '');
    cpSync(
      join((await ue5({ content: { 'old.txt': 'x' } })).paks, 'pakchunk0-Linux.pak'),
      join(paks, 'pakchunk0-Linux.pak'),
    );
    expect(said(await inspect(folder, { stagedCopy }), 'leftovers')).toMatch(
      /did not stage: Engine\/old\.so\n.*differ.*pakchunk0-Linux\.pak$/,
    );
  });

  it('a VERSION other than its name warns, on UE4', async () => {
    const { folder } = await writeUe4Release(scratch('CARLA_Shipping_0.9.15'));
    expect(problems(await inspect(folder))).toEqual(['warn version-file']);
  });

  it('a failing check that is ignored passes', async () => {
    const { folder } = await ue5();
    chmodSync(join(folder, 'CarlaUnreal.sh'), 0o644);
    expect((await inspect(folder, { ignore: ['launcher'] })).ok).toBe(true);
  });
});
