import { join } from 'node:path';
import {
  assetFiles,
  writeContentPack,
  writeUe4AssetPackage,
  type AssetSpec,
  type ContentPackOptions,
  type Ue4AssetPackageOptions,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, said, scratch, ue4, ue5 } from '../support.js';

const MAPS = '/Game/Carla/Maps';
const FOLIAGE = 'Carla/Maps/Sublevels/Town01/T_Foliage';
const BENCH = '/Game/Carla/Static/Static/SM_Bench';

const asset = (stem: string, spec: Partial<AssetSpec> = {}) =>
  assetFiles(stem, { path: `/Game/${stem}`, cooked: true, ...spec });
const level = (stem: string, spec: Partial<AssetSpec> = {}) => asset(stem, { className: 'World', ...spec });
const park = async (options: Ue4AssetPackageOptions) =>
  (await writeUe4AssetPackage(scratch('Park_0.9.16'), options)).folder;
const pack = async (options: ContentPackOptions) =>
  (await writeContentPack(scratch('Harbors'), options)).folder;

/** A release with Town01 and Town12. `assets` are added or replaced by their stems, and null takes one out. */
type Assets = Record<string, { imports?: string[]; subLevels?: string[] } | null>;
const endingOf = (stem: string) => (stem.includes('/Maps/') ? 'umap' : 'uasset');
const without = (assets: Assets) =>
  Object.fromEntries(Object.keys(assets).map((stem) => [`${stem}.${endingOf(stem)}`, null]));
const present = (assets: Assets) =>
  Object.entries(assets).flatMap(([stem, spec]) =>
    spec === null ? [] : { stem, ...spec, className: endingOf(stem) === 'umap' ? 'World' : 'StaticMesh' },
  );
const classic = (assets: Assets, engine) =>
  Object.assign(
    without(assets),
    ...present(assets).map(({ stem, ...spec }) => asset(stem, { ...spec, engine })),
  );
const maps = ['Town01', 'Town12'];
const RELEASES = {
  UE4: (assets: Assets) => ue4({ maps, content: classic(assets, '4.26') }),
  'loose UE5': async (assets: Assets) =>
    (await ue5({ maps, layout: 'loose', content: classic(assets, '5.5') })).folder,
  IoStore: async (assets: Assets, ioStore = {}) => {
    const extraAssets = present(assets).map(({ stem, ...spec }) => ({
      path: `CarlaUnreal/Content/${stem}.${endingOf(stem)}`,
      imports: [],
      ...spec,
    }));
    return (await ue5({ maps, content: without(assets), extraAssets, ioStore })).folder;
  },
};

describe.each(Object.entries(RELEASES))('a %s release', (line, release) => {
  const part = line === 'UE4' ? 'Town12_Tile_1_0' : 'Town12/_Generated_/MainGrid_L0_X1_Y0';

  it('fails for each map that lost a level, however deep', async () => {
    const folder = await release({
      [FOLIAGE]: { subLevels: [`${MAPS}/Sublevels/Trees_2`, `${MAPS}/Town01`] },
      'Carla/Maps/Town12/Town12_Buildings': null,
    });
    const report = await inspectAlike(folder);
    expect(problems(report)).toEqual(['fail sub-levels', 'fail sub-levels']);
    expect(said(report, 'sub-levels').split('\n')).toEqual([
      `Town01 streams 1 level that is not in the package: ${MAPS}/Sublevels/Trees_2`,
      `Town12 streams 1 level that is not in the package: ${MAPS}/Town12/Town12_Buildings`,
    ]);
  });

  it('fails for the absent /Game assets that its maps reach, and warns of other absent imports', async () => {
    const folder = await release({
      [FOLIAGE]: { imports: ['/Game/Tree'] },
      Tree: { imports: ['/Game/Tree', '/Game/Bark', '/Engine/Noise'] },
      [`Carla/Maps/Town12/${part}`]: { imports: ['/Game/Barn'] },
      Unused: { imports: ['/Game/Spare'] },
    });
    const report = await inspect(folder);
    expect(problems(report)).toEqual(['fail imports', 'fail imports', 'warn imports']);
    expect(said(report, 'imports').split('\n')).toEqual([
      'Town01 needs 1 package that is not in the package: /Game/Bark (for Tree.uasset)',
      expect.stringMatching(/^Town12 needs 1 package .*: \/Game\/Barn \(for \w+\.umap\)$/),
      expect.stringMatching(/^2 imported packages are(?=.*\/Engine\/Noise)(?=.*\/Game\/Spare)/),
    ]);
  });

  it('fails for a declared prop that is no mesh, or reaches an absent asset', async () => {
    const folder = await release({ Hut: { imports: ['/Game/Thatch'] } });
    const report = await inspect(folder, { expectProps: ['/Game/Hut.Hut'] });
    expectProblems(report, ['fail imports'], /^Hut needs .*\/Game\/Thatch/);
    expect(said(report, 'props')).toBe('1 declared prop is cooked');
    expect(said(report, 'sub-levels')).toBe('Every sub-level and tile of 2 maps is present');
    expect(said(await inspect(folder, { expectProps: [`${MAPS}/Town01.Town01`] }), 'props')).toMatch(
      /is no static mesh$/,
    );
  });
});

it('levels and imports that need an absent decoder are unproven', async () => {
  const folder = await RELEASES.IoStore(
    { [FOLIAGE]: null, 'Carla/Maps/Town12/Town12': { imports: ['/Game/Gone'] } },
    { method: 'Oodle' },
  );
  const { findings, verdict } = await inspect(folder);
  const unproven = findings.filter(({ skipped }) => skipped === 'unproven').map(({ id }) => id);
  expect([verdict, unproven]).toEqual(['unproven', expect.arrayContaining(['sub-levels', 'imports'])]);
});

describe('a UE4 map', () => {
  const TOWN = 'Carla/Maps/Town01';
  const untagged = (spec: Partial<AssetSpec>) => {
    const files = level(TOWN, spec);
    files[`${TOWN}.uexp`].subarray(0, -4).fill(0);
    return files;
  };

  it.each([
    [
      'a lost tile',
      { maps: ['Town12'], content: { 'Carla/Maps/Town12/Town12_Tile_1_0.umap': null } },
      'fail',
      'Town12_Tile_1_0',
    ],
    [
      'a lost level that only its header names',
      { content: untagged({ subLevels: ['/Game/Yard_1'] }) },
      'warn',
      /seems to stream .*Yard_1/,
    ],
    [
      'a header that is ambiguous',
      { content: untagged({ subLevels: ['/Game/Yard'], softReferences: ['/Game/Sky'] }) },
      'skip',
      'does not tell',
    ],
    [
      'a tile manager and no tile',
      { content: level(TOWN, { objects: [{ path: 'Manager', className: 'LargeMapManager' }] }) },
      'warn',
      'is a large map',
    ],
  ])('is found with %s', async (_, options, status, words) => {
    const { findings } = await inspect(await ue4(options));
    expect(findings.filter(({ id }) => id === 'sub-levels')).toMatchObject([
      { status, message: expect.stringMatching(words), fix: expect.any(String) },
    ]);
  });

  it('needs no level for a soft reference or a streaming volume', async () => {
    const objects = [{ path: 'Gate', className: 'LevelStreamingVolume' }];
    const content = level(TOWN, { objects, softReferences: ['/Game/Sky'] });
    expect(problems(await inspect(await ue4({ content })))).toEqual([]);
  });
});

describe('an asset package', () => {
  const CAMPUS = 'Park/Maps/Campus/Campus';

  it('may stream the levels of its base, and only warns of them without one', async () => {
    const folder = await park({ content: level(CAMPUS, { subLevels: [`/Game/${FOLIAGE}`] }) });
    expectProblems(await inspect(folder), ['warn sub-levels'], 'not in the add-on');
    expect(problems(await inspect(folder, { base: await ue4() }))).toEqual([]);
    const report = await inspect(folder, { base: await ue4({ maps: ['Town02'] }) });
    expectProblems(report, ['fail sub-levels'], 'in neither the add-on nor the base');
  });

  it('fails for a prop that is a skeletal mesh', async () => {
    const content = asset('Park/Static/Static/Fountain/SM_Fountain', { className: 'SkeletalMesh' });
    expectProblems(await inspect(await park({ content })), ['fail props'], 'SM_Fountain is no static mesh');
  });
});

describe("a pack's catalogue", () => {
  const CATALOGUES = [
    ['Vehicles.json', (Class) => ({ Vehicles: [{ Make: 'a', Model: 'b', Class }] }), 'content-pack'],
    [
      'WalkerParameters.json',
      (path) => ({ walkers: [{ id: '1', class: `Blueprint'${path}'` }] }),
      'content-pack',
    ],
    ['BlueprintParameters.json', (Path) => ({ Blueprints: [{ Name: 'a', Path }] }), 'content-pack'],
    ['PropParameters.json', (Mesh) => ({ Props: [{ Name: 'a', Mesh }] }), 'props'],
  ] as const;
  const naming = ([file, shape], path: string) => ({
    content: { [`Config/${file}`]: `\ufeff${JSON.stringify(shape(path))}` },
    extraAssets: [
      { path: 'CarlaUnreal/Plugins/Packs/Harbors/Content/Tug.uasset', imports: [], className: 'StaticMesh' },
    ],
  });
  const failed = ({ findings }) => findings.filter(({ status }) => status === 'fail').map(({ id }) => id);

  it.each(CATALOGUES)('%s fails for an asset that was not cooked', async (file, shape, id) => {
    expect(failed(await inspect(await pack(naming([file, shape], '/Harbors/Tug.Tug_C'))))).toEqual([]);
    const report = await inspect(await pack(naming([file, shape], '/Harbors/Ferry.Ferry_C')));
    expect([failed(report), said(report, id)]).toEqual([
      [id],
      expect.stringMatching(/Ferry_C.* is not cooked/),
    ]);
  });

  it('may take a class from the base, and is held to it there and once installed', async () => {
    const { folder: base, project } = await ue5();
    const gone = naming(CATALOGUES[0], '/Game/Gone.Gone_C');
    expect(failed(await inspect(await pack(naming(CATALOGUES[0], `${BENCH}.SM_Bench`)), { base }))).toEqual(
      [],
    );
    const folder = await pack(gone);
    expect(failed(await inspect(folder))).toEqual([]);
    expect(failed(await inspectAlike(folder, { base }))).toEqual(['content-pack']);
    await writeContentPack(join(project, 'Packs/Harbors'), gone);
    expect(failed(await inspect(base))).toEqual(['content-pack']);
  });

  it('fails when it is not JSON', async () => {
    const report = await inspect(await pack({ content: { 'Config/Vehicles.json': '{ "Vehicles": [' } }));
    expect(said(report, 'content-pack')).toContain('Vehicles.json is damaged: it is not valid JSON');
  });
});
