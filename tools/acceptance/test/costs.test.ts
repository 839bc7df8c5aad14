import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  assetBytes,
  CORPUS,
  HAS_CORPUS,
  LFS_POINTER,
  listTree,
  noise,
  writeTree,
  writeUe5Package,
} from '@carla/fixtures';
import { describe, expect, test } from 'vitest';
import { cli, json, scratch, ue4, ue58 } from './support/cli.js';

const CARLA = '/Game/Carla';
const WOOD = `${CARLA}/Static/Materials/M_Wood`;
const TOWN = `${CARLA}/Maps/Town01_Opt`;
const TO_WOOD = [
  TOWN,
  `${CARLA}/Maps/Sublevels/Town01_Opt/Town01_Opt_Props`,
  `${CARLA}/Static/Static/SM_Bench`,
  WOOD,
];
const names = ({ maps }) => maps.map(({ name }) => name).sort();

describe.each([
  ['UE4', ue4],
  ['UE 5.8', ue58],
])('a %s checkout', (_, create) => {
  test('is measured and traced for any maps, and its package agrees', async () => {
    const { json, content, root } = await create();
    const [one, two] = await Promise.all([
      json(['size', '--maps', 'Town01_Opt']),
      json(['size', root, '--maps', 'Town01_Opt,Town02_Opt']),
    ]);
    expect(one.notes.join()).toMatch(/Town10HD_Opt counts too/);
    const costOf = (report, wanted) => report.maps.find(({ name }) => name === wanted);
    expect(two.total - one.total).toBe(costOf(two, 'Town02_Opt').exclusive);
    expect(costOf(two, 'Town01_Opt').total).toBe(costOf(one, 'Town01_Opt').total);

    const cooked = await json(
      ['why', './M_Wood.uasset', '--maps', 'Town01_Opt'],
      {},
      { cwd: join(content, 'Carla/Static/Materials') },
    );
    expect(cooked.chains).toContainEqual(TO_WOOD);
    expect(cooked.size).toBe(statSync(join(content, 'Carla/Static/Materials/M_Wood.uasset')).size);
    expect(cooked.notes.join()).toContain('Town02_Opt');

    const built = await json(['build', ...(create === ue58 ? ['--maps', 'Town01_Opt'] : [])]);
    const archive = built.artifacts.find(({ path }) => path.endsWith('.tar.gz')).path;
    expect((await json(['why', 'M_Wood', archive])).chains).toContainEqual(TO_WOOD);
  });
});

test('a checkout says what it cannot find or read', async () => {
  const { json, cli, content } = await ue4();
  writeFileSync(join(content, 'Carla/Static/Road/SM_Road.uasset'), LFS_POINTER);
  await writeTree(content, { 'Stray.uasset': assetBytes({ path: '/Game/Stray' }) });
  const [typo, stray, size, map, line] = await Promise.all([
    json(['why', 'M_Wod']),
    cli(['why', 'Stray']),
    cli(['size']),
    json(['size', '--maps', 'Towm01']),
    json(['size', '--preset', 'Release']),
  ]);
  expect([typo.exitCode, typo.error.fix]).toEqual([2, expect.stringContaining(WOOD)]);
  expect(stray.stdout).toContain('no reference found');
  expect(stray.stdout).not.toMatch(/unused/i);
  expect(size.stdout).toMatch(/^UNPROVEN +At least[^]*SM_Road, which is a Git LFS pointer/);
  expect([map.error.fix, line.error.message]).toEqual([
    expect.stringContaining('Town01'),
    expect.stringContaining('--preset'),
  ]);
});

test("an asset package's large map costs its tiles", async () => {
  const { json, content } = await ue4();
  await json(['define', 'Big', '--map', 'Town13']);
  const report = await json(['size'], { PACKAGES: 'Big' });
  const tile = statSync(join(content, 'Carla/Maps/Town13/Town13_Tile_0_0.umap')).size;
  expect(report.assets).toContainEqual({ path: `${CARLA}/Maps/Town13/Town13_Tile_0_0`, size: tile });
  expect(report.maps).toMatchObject([{ name: 'Town13', total: report.total, exclusive: report.total }]);
});

test('diff gates growth, and writes its page', async () => {
  const cwd = scratch();
  await writeUe5Package(join(cwd, 'old'), { maps: ['Town01'] });
  await writeUe5Package(join(cwd, 'new'), {
    maps: ['Town01', 'Town02'],
    content: { 'A/B.ubulk': noise(300_000) },
  });
  const [over, globbed, text, size, unwritable] = await Promise.all([
    json(['diff', 'old', 'new', '--max-growth', '200kB', '--html', 'growth.html'], { cwd }),
    json(['diff', 'old', 'new', '*.umap', '--max-growth', '200kB'], { cwd }),
    cli(['diff', 'old', 'new'], { cwd }),
    json(['size', 'new'], { cwd }),
    json(['diff', 'old', 'new', '--max-growth', '1%', '--html', 'old/VERSION/a.html'], { cwd }),
  ]);
  expect(unwritable).toMatchObject({ failed: ['growth'], warned: ['differences', 'report-file'] });
  expect([over.failed, over.sizes.after, names(size)]).toEqual([
    ['growth'],
    size.total,
    ['Town01', 'Town02'],
  ]);
  expect(readFileSync(join(cwd, 'growth.html'), 'utf8')).toContain('Failed: old → new');
  expect([globbed.ok, globbed.added.sort()]).toEqual([
    true,
    ['Sublevels/Town02/T_Foliage', 'Town02'].map((map) => `CarlaUnreal/Content/Carla/Maps/${map}.umap`),
  ]);
  expect(text.stdout).toMatch(/^OK +\+3\d\d kB[^]*By map[^]*Town02[^]*By folder[^]*Content\/A\n[^]*Files/);
});

describe.skipIf(!HAS_CORPUS)('source assets that an editor saved', () => {
  const corpus = (path) => join(CORPUS, 'assets', path);

  test.each([
    ['UE426', ue4],
    ['UE55', ue58],
  ])('%s: cycles and soft references are followed, and counted once', async (version, create) => {
    const { json, content } = await create();
    cpSync(corpus(`uasset-rs/${version}`), content, { recursive: true });
    const [path, cycle] = [`${CARLA}/Maps/Probe`, '/Game/IndirectCycle/IndirectCycle'];
    const map = assetBytes({
      path,
      className: 'World',
      imports: [`${cycle}A`, '/Game/DirectCycle/DirectCycleA', '/Game/SimpleRefs/SimpleRefsRoot'],
    });
    await writeTree(content, { 'Carla/Maps/Probe.umap': map });
    const bytes = (await listTree(corpus(`uasset-rs/${version}`)))
      .filter((file) => file.endsWith('.uasset'))
      .reduce((sum, file) => sum + statSync(corpus(`uasset-rs/${version}/${file}`)).size, 0);

    const [size, why] = await Promise.all([
      json(['size', '--maps', 'Probe']),
      json(['why', 'IndirectCycleC', '--maps', 'Probe']),
    ]);
    expect(size.maps).toContainEqual({
      name: 'Probe',
      path,
      total: bytes + map.length,
      exclusive: bytes + map.length,
    });
    expect(why).toMatchObject({
      chains: [[path, `${cycle}A`, `${cycle}B`, `${cycle}C`]],
      dependencies: [`${cycle}A`],
    });
  });

  test('a 5.8 map leads to what only its external actors use', async () => {
    const { json, project } = await ue58();
    await writeTree(project, { 'Plugins/ALS/ALS.uplugin': '{ "CanContainContent": true }' });
    cpSync(corpus('als/Content'), join(project, 'Plugins/ALS/Content'), { recursive: true });
    const grid = '/ALS/ALSExtras/Levels/L_Als_Grid';
    const path = `${CARLA}/Maps/Probe`;
    await writeTree(project, {
      'Content/Carla/Maps/Probe.umap': assetBytes({ path, className: 'World', softReferences: [grid] }),
    });
    const { chains } = await json(['why', 'M_Als_Grid', '--maps', 'Probe']);
    expect(chains).toEqual([
      [
        path,
        grid,
        expect.stringMatching(/^\/ALS\/__ExternalActors__\//),
        '/ALS/ALSExtras/Environment/Materials/M_Als_Grid',
      ],
    ]);
  });
});
