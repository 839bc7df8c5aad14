import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CONTAINER_HEADER_VERSIONS,
  noise,
  tarFolder,
  TEST_KEY,
  writeContentPack,
  writeIoStore,
  writeTree,
  zipFolder,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { inspectWithContents } from '../../src/commands/contents.js';
import { list, size, why } from '../../src/index.js';
import { problems, scratch } from '../support.js';
import { ASSETS, CELL, HOST, LAYER, release, STORAGES, TILE, TOWN_A, TOWN_B } from './content.js';

const sum = (items: { size: number }[]) => items.reduce((total, item) => total + item.size, 0);

describe.each(STORAGES)('assets in %s storage', (storage) => {
  it('cost each map its sub-levels, cells and tiles, with nothing counted twice', async () => {
    const folder = await release(storage);
    const files = (await list(folder)).entries.filter(({ path }) => !path.includes('/Paks/'));
    const bytes = (...names: string[]) =>
      sum(files.filter(({ path }) => names.includes(/([^/.]+)\.u\w+$/.exec(path)?.[1] ?? '')));
    const onlyA = bytes('TownA', 'TownA_Props', 'Bench', 'Rock_1');
    const onlyB = bytes('TownB', 'Cell0', 'TownB_Tile_0_1');

    const report = await size(folder);
    expect(report).toMatchObject({ ok: true, findings: [], isLowerBound: false, total: sum(files) });
    expect(report.maps).toEqual([
      { name: 'TownA', path: TOWN_A, total: onlyA + bytes('Tree', 'Bark'), exclusive: onlyA },
      { name: 'TownB', path: TOWN_B, total: onlyB + bytes('Tree', 'Bark', 'Road'), exclusive: onlyB },
    ]);
    expect(report.allMaps).toBe(onlyA + onlyB + bytes('Tree', 'Bark', 'Road'));
    expect(report.assets[0]).toEqual({ path: '/Game/Static/Rock_2', size: bytes('Rock_2') });
    expect(report.files[0]?.path).toMatch(/TownA\.xodr$/);
    expect(sum(report.folders)).toBe(report.total);
  });

  it('have a shortest chain from each root', async () => {
    const folder = await release(storage);
    expect(await why('bark', folder)).toMatchObject({
      asset: '/Game/Static/Bark',
      chains: [
        [TOWN_A, '/Game/Static/Tree', '/Game/Static/Bark'],
        [TOWN_B, CELL, '/Game/Static/Tree', '/Game/Static/Bark'],
      ],
      dependents: ['/Game/Static/Tree'],
      dependencies: ['/Game/Static/Tree'],
    });
    expect((await why('Bench', folder)).chains).toEqual([[TOWN_A, LAYER, '/Game/Static/Bench']]);
    expect((await why('Road', folder)).chains).toEqual([
      [TOWN_B, TILE, '/Game/Static/Road'],
      [HOST, '/Game/Static/Road'],
    ]);
    expect(await why('Rock_2', folder)).toMatchObject({ ok: true, chains: [], dependents: [] });
    await expect(why('Bnech', folder)).rejects.toMatchObject({
      code: 'not-found',
      fix: expect.stringContaining('/Game/Static/Bench'),
    });
  });

  it('cost the same in an archive', async () => {
    const folder = await release(storage);
    const expected = { ...(await size(folder)), path: expect.any(String) };
    expect(await size(await tarFolder(folder, scratch('a.tar.gz'), { topFolder: true }))).toEqual(expected);
    const notes = [expect.stringContaining('The rest was not read')];
    expect(await size(await zipFolder(folder, scratch('a.zip')))).toEqual({ ...expected, notes });
  });

  it('give the HTML page its costs and chains', async () => {
    const folder = await release(storage);
    const { entries, costs } = await inspectWithContents(folder, {});
    const [files, report] = [[...entries], await size(folder)];
    const chainTo = (name: string) => costs?.chainTo(files.find(({ path }) => path.endsWith(name))!.path);
    expect([sum(files), costs?.maps]).toEqual([report.total, report.maps]);
    expect(['Bench.ubulk', 'Rock_2.ubulk', '.xodr'].map(chainTo)).toEqual([
      [TOWN_A, LAYER, '/Game/Static/Bench'],
      [],
      undefined,
    ]);
  });
});

it.each(CONTAINER_HEADER_VERSIONS.filter(Number))(
  'finds a numbered sub-level beside container header %s',
  async (version) => {
    const layer = '/Game/Carla/Maps/Sublevels/Layer_2';
    const assets = { [TOWN_A]: { names: [layer] }, [layer]: {} };
    const options = { containerHeader: version, version: typeof version === 'string' ? 3 : 8 };
    expect((await why(layer, await release('iostore', assets, options))).chains).toEqual([[TOWN_A, layer]]);
  },
);

it.each(['pak', 'iostore'] as const)('says when a %s needs a decoder for the whole cost', async (storage) => {
  const report = await size(await release(storage, ASSETS, { method: 'Oodle' }));
  expect([report.isLowerBound, problems(report)]).toEqual([true, ['skip references']]);
  expect(report.findings[0]?.message).toContain('Oodle');
  expect(report.total).toBe((await size(await release(storage))).total);
});

it('does not call an asset absent when a container could not be listed', async () => {
  const folder = await release('iostore', ASSETS, { encryption: { key: TEST_KEY } });
  expect(problems(await why('Tree', folder))).toEqual(['skip container-integrity']);
  expect(await size(folder)).toMatchObject({
    ok: false,
    isLowerBound: true,
    total: expect.toSatisfy((n) => n > 469_000),
  });
  expect((await why('Tree', folder, { aesKey: TEST_KEY.toString('hex') })).chains).toHaveLength(2);
});

it('names a damaged header, and an import that the package lacks', async () => {
  const folder = await release('loose', { ...ASSETS, [TOWN_B]: { imports: ['/Game/Gone'] } });
  writeFileSync(join(folder, 'CarlaUE4/Content/Static/Tree.uasset'), 'junk');
  expect(await why('Gone', folder)).toMatchObject({
    size: null,
    chains: [[TOWN_B, '/Game/Gone']],
    findings: [{ status: 'skip', path: 'CarlaUE4/Content/Static/Tree.uasset' }],
  });
});

it("takes the package's game mode for a root", async () => {
  const folder = await release('loose', { ...ASSETS, '/Game/Mode': { names: ['/Game/Static/Bench'] } });
  const before = await size(folder);
  await writeTree(folder, {
    'CarlaUE4/Config/DefaultEngine.ini': `[/Script/EngineSettings.GameMapsSettings]\nGameDefaultMap=${TOWN_A}.TownA\nGlobalDefaultGameMode=/Game/Mode.Mode_C\n`,
  });
  const bench = await why('Bench', folder);
  expect(bench.roots).toEqual([
    { kind: 'map', path: TOWN_A },
    { kind: 'asset', path: '/Game/Mode' },
  ]);
  expect((await size(folder)).maps[0]?.exclusive).toBe(before.maps[0]!.exclusive - bench.size!);
});

it("follows a patch's imports, not those that it replaces", async () => {
  const folder = await release('iostore');
  const town = { path: 'CarlaUnreal/Content/Carla/Maps/TownA.umap', imports: ['/Game/Static/Rock_2'] };
  await writeIoStore(join(folder, 'CarlaUnreal/Content/Paks/pakchunk0_0_P'), [town]);
  expect((await why('TownA', folder)).dependencies).toEqual(['/Game/Static/Rock_2']);
});

it('counts shaders that have no name', async () => {
  const folder = await release('iostore');
  const before = await size(folder);
  await writeIoStore(join(folder, 'CarlaUnreal/Content/Paks/pakchunk1'), [
    { path: 'CarlaUnreal/Content/A.ubulk', content: 'a' },
    { id: Buffer.alloc(12, 9), content: noise(700) },
  ]);
  expect((await size(folder)).total).toBe(before.total + 701);
});

it("gives a content pack's maps their own root", async () => {
  const { folder, maps } = await writeContentPack(scratch('Pack'));
  const report = await size(folder);
  expect(report.maps.map(({ path }) => path)).toEqual(maps);
  expect(report.maps[0]?.total).toBeGreaterThan(0);
});
