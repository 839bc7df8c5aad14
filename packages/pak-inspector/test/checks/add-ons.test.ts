import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import {
  flipByte,
  tarFolder,
  writeContentPack,
  writeTree,
  writeUe4AssetPackage,
  writeUe4Release,
  type ContentPackOptions,
  type Ue4AssetPackageOptions,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { inspectAlike, problems, said, scratch, ue5 } from '../support.js';

const assets = async (options?: Ue4AssetPackageOptions) =>
  (await writeUe4AssetPackage(scratch('Park_0.9.16'), options)).folder;
const pack = (options?: ContentPackOptions) => writeContentPack(scratch('Harbors'), options);

const SUB_LEVEL = JSON.stringify({
  props: [],
  maps: [
    { name: 'Sublevels/Town06_Opt/T06_TrafficLights', path: '/Game/Carla/Maps', use_carla_materials: false },
  ],
});

describe('a UE4 asset package', () => {
  it('passes with none of the checks of a release', async () => {
    const folder = await assets();
    for (const path of [folder, await tarFolder(folder, scratch('Park_0.9.16.tar.gz'))]) {
      const report = await inspect(path, { strict: true });
      expect(report).toMatchObject({
        ok: true,
        package: {
          kind: 'asset-package',
          engine: 'ue4',
          config: null,
          maps: [{ name: 'Campus', roads: true }],
        },
      });
      expect(report.findings.map(({ id }) => id).filter((id) => id !== 'archive')).toEqual([
        'assets',
        'maps',
        'sub-levels',
        'props',
        'map-roads',
        'map-navigation',
        'map-traffic',
        'leftovers',
        'imports',
      ]);
    }
  });

  it.each<[string, Ue4AssetPackageOptions, string[]]>([
    ['only props', { maps: [] }, []],
    ['a declared map missing', { content: { 'Park/Maps/Campus/Campus.umap': null } }, ['fail maps']],
    [
      'a declared prop missing',
      { content: { 'Park/Static/Static/Fountain/SM_Fountain.uasset': null } },
      ['fail props'],
    ],
    [
      'a declared map in an odd place, with no roads',
      { maps: [{ map: '/Game/Park/Levels/Yard', roads: false }] },
      ['fail map-roads'],
    ],
    [
      'a declared sub-level missing',
      { maps: [], props: [], content: { 'Park/Config/Park.Package.json': SUB_LEVEL } },
      ['warn maps'],
    ],
    [
      'a definition that CARLA cannot read',
      { content: { 'Park/Config/Park.Package.json': '{ "maps": [], }' } },
      ['fail package-definition'],
    ],
  ])('with %s', async (_, options, expected) => {
    expect(problems(await inspect(await assets(options)))).toEqual(expected);
  });

  it.each([
    ['a definition of nothing', { 'CarlaUE4/Content/P/Config/P.Package.json': '{"maps":[],"props":[]}' }],
    ['no definition', { 'CarlaUE4/Content/notes.txt': 'x' }],
  ])('with no asset and %s warns', async (_, files) => {
    expect(problems(await inspect(await writeTree(scratch(), files)))).toEqual(['warn package-definition']);
  });

  it('shows a stale .tar by its repeated files, unless packages share the archive', async () => {
    const repeating = async (folder: string, pattern: RegExp) =>
      problems(
        await inspect(
          await tarFolder(folder, scratch('a.tar.gz'), {
            order: (all) => [...all, ...all.filter((name) => pattern.test(name))],
          }),
        ),
      );
    const folder = await assets();
    expect(await repeating(folder, /\/$/)).toEqual([]);
    expect(await repeating(folder, /M_Road/)).toEqual(['warn leftovers']);
    await writeUe4AssetPackage(folder, { name: 'Zoo', maps: [] });
    expect(await repeating(folder, /M_Road/)).toEqual([]);
    expect(await repeating(folder, /Zoo/)).toEqual(['warn leftovers']);
  });

  it.each([
    ['Windows', 'Linux', 'fail'],
    ['Linux', 'Windows', 'warn'],
  ] as const)('whose materials are for %s, on a %s release, gets a %s', async (platform, other, status) => {
    const base = (await writeUe4Release(scratch(), { platform: other, tag: '0.9.16' })).folder;
    const folder = await assets({ platform });
    for (const path of [folder, await tarFolder(folder, scratch('Park_0.9.16.tar.gz'))]) {
      const report = await inspect(path, { base });
      expect(problems(report)).toEqual([`${status} base-package`]);
      expect(said(report, 'base-package')).toContain(`for ${platform}, but the base is ${other}`);
    }
  });

  it('may take a stock prop from its base, and does not fit a UE5 one', async () => {
    const folder = await assets({
      props: ['/Game/Carla/Static/Static/SM_Bench'],
      content: { 'Carla/Static/Static/SM_Bench.uasset': null },
    });
    expect((await inspect(folder, { base: (await writeUe4Release(scratch())).folder })).ok).toBe(true);
    expect(said(await inspect(folder, { base: (await ue5()).folder }), 'base-package')).toBe(
      'The add-on is for engine UE4, but the base is UE5',
    );
  });
});

describe('a content pack', () => {
  it('passes on its own, as a folder and as an archive, with its imports left open', async () => {
    const { folder, maps } = await pack();
    for (const path of [
      folder,
      await tarFolder(folder, scratch('Harbors-1.0.0.tar.gz'), { topFolder: true }),
    ]) {
      const report = await inspect(path);
      expect(problems(report)).toEqual(['skip imports']);
      expect(report.package).toMatchObject({
        kind: 'content-pack',
        engine: 'ue5',
        platform: 'Linux',
        version: '1.0.0',
        maps: maps.map((map) => ({ path: map, roads: true, navigation: true, traffic: true })),
      });
    }
  });

  it('adds its maps to the release that it is installed in', async () => {
    const { folder, project } = await ue5();
    await writeContentPack(join(project, 'Packs/Harbors'));
    const report = await inspect(folder, { depth: 'full' });
    expect(problems(report)).toEqual([]);
    expect(report.package?.maps.map(({ name }) => name)).toEqual([
      'Town10HD_Opt',
      'Town12',
      'Town13',
      'Harbor',
    ]);

    await writeContentPack(join(project, 'Packs/Old'), {
      maps: [],
      manifest: { base_release: 'carla-0.9-Linux' },
    });
    expect(problems(await inspect(folder))).toEqual(['fail base-package']);
  });

  it.each<[string, ContentPackOptions, string[]]>([
    ['a changed file', { files: { 'AssetRegistry.bin': 'changed' } }, ['fail content-pack']],
    ['a manifest that is not JSON', { files: { 'carla-pack.json': '{' } }, ['fail content-pack']],
    ['a declared map missing', { manifest: { maps: ['Harbor', { name: 'Gone' }] } }, ['fail maps']],
    ['a map with no roads', { maps: [{ map: '/Harbors/Maps/Harbor', roads: false }] }, ['fail map-roads']],
    [
      'a map that is meant to have none',
      {
        maps: [{ map: '/Harbors/Maps/Harbor', roads: false }],
        manifest: { maps: [{ name: 'Harbor', xodr: '' }] },
      },
      ['warn map-roads'],
    ],
  ])('with %s', async (_, options, expected) => {
    expect(
      problems(await inspect((await pack(options)).folder, { ignore: [] })).filter(
        (problem) => problem !== 'skip imports',
      ),
    ).toEqual(expected);
  });

  it('names its changed and unlisted files alike, whatever order they are stored in', async () => {
    const files = { 'AssetRegistry.bin': 'a', 'Harbors.uplugin': 'b', 'a.txt': '', 'b.txt': '' };
    expect(said(await inspectAlike((await pack({ files })).folder), 'content-pack')).toMatch(
      /AssetRegistry\.bin, Harbors\.uplugin[^]*a\.txt, b\.txt/,
    );
  });

  it('that was never built fails', async () => {
    const folder = await writeTree(scratch(), {
      'carla-pack.json': '{"name":"P","files":{}}',
      'P.uplugin': '{}',
    });
    const report = await inspect(folder);
    expect([problems(report), said(report, 'content-pack')]).toEqual([
      ['fail content-pack'],
      expect.stringContaining('has not been built'),
    ]);
  });

  it('has missing files found at any depth, and its .ucas hashed at full', async () => {
    const { folder, containers } = await pack();
    const [block] = containers.ioStore.chunks[0]!.blocks;
    await flipByte(block!.file, block!.offset + 20);
    expect(problems(await inspect(folder, { depth: 'structural' }))).not.toContain('fail content-pack');
    expect(problems(await inspect(folder, { depth: 'full' }))).toContain('fail content-pack');
    rmSync(join(folder, 'Harbors.uplugin'));
    expect(said(await inspect(folder, { depth: 'quick' }), 'content-pack')).toContain(
      'missing: Harbors.uplugin',
    );
  });
});

describe('a content pack checked against a base', () => {
  const maps = [{ map: '/Harbors/Maps/Harbor', imports: ['/Game/Carla/Static/SM_Crane'] }];

  it('passes when the base holds what it imports', async () => {
    const base = (await ue5({ content: { 'Carla/Static/SM_Crane.uasset': 'crane' } })).folder;
    expect(problems(await inspect((await pack({ maps })).folder, { base }))).toEqual([]);
  });

  it('fails with the names of what neither holds, from archives too', async () => {
    const archive = await tarFolder((await pack({ maps })).folder, scratch('pack.tar.gz'), {
      topFolder: true,
    });
    const base = await tarFolder(
      (await ue5({ maps: [{ map: 'Town01', imports: ['/Game/OnlyTheBaseLacksThis'] }] })).folder,
      scratch('base.tar.gz'),
    );
    const report = await inspect(archive, { base });
    expect(problems(report)).toEqual(['fail imports']);
    expect(said(report, 'imports')).toBe(
      'Harbor needs 1 package that is in neither the add-on nor the base: /Game/Carla/Static/SM_Crane (for Harbor.umap)',
    );
  });

  it.each(['pak', 'utoc', 'ucas'])('fails when the .%s of the base is damaged', async (extension) => {
    const { folder: base, paks } = await ue5();
    truncateSync(join(paks, `pakchunk0-Linux.${extension}`), 200);
    const report = await inspect((await pack()).folder, { base });
    expect(problems(report)).toContain('fail container-integrity');
    expect(said(report, 'container-integrity')).toContain('In the base, pakchunk0-Linux.');
  });

  it('fails when the base has no content at all', async () => {
    const { folder: base, paks } = await ue5();
    rmSync(paks, { recursive: true });
    expect(problems(await inspect((await pack({ maps })).folder, { base }))).toEqual(['fail imports']);
  });

  it('fails for another platform or base release, or a base that takes no packs', async () => {
    const { folder } = await pack();
    const against = async (options: Parameters<typeof ue5>[0]) =>
      said(await inspect(folder, { base: (await ue5(options)).folder }), 'base-package');
    expect(await against({ platform: 'Windows' })).toContain(
      'is for platform Linux, but the base is Windows',
    );
    expect(await against({ version: '1.1' })).toContain(
      'The add-on is for base release carla-1.0-Linux, but the base is carla-1.1-Linux',
    );
    expect(await against({ layout: 'platform-folder' })).toContain('the base is of no named release');
  });
});
