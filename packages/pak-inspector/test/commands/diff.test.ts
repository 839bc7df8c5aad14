import { truncateSync } from 'node:fs';
import {
  flipByte,
  noise,
  tarFolder,
  UE5_COMMITS,
  writeIoStore,
  writePak,
  writeUe4Release,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { checkGrowth, parseGrowthLimit } from '../../src/commands/diff/growth.js';
import { diff, size } from '../../src/index.js';
import { ASSETS, release, STORAGES, TOWN_A, TOWN_B } from '../references/content.js';
import { problems, scratch, ue5 } from '../support.js';

const CONTENT = 'CarlaUnreal/Content';
const SAME = { added: [], removed: [], changed: [], undetermined: [] };

it('finds nothing between a folder and the archive of a build that was compressed differently', async () => {
  const plain = await ue5();
  const packed = await ue5({ pak: { method: 'Zlib' }, ioStore: { method: 'Oodle', partitionSize: 100_000 } });
  const report = await diff(
    plain.folder,
    await tarFolder(packed.folder, scratch('a.tar.gz'), { topFolder: true }),
    { strict: true },
  );
  expect(report).toMatchObject({ ok: true, ...SAME });
});

it('gives maps, commits and files, the biggest change first, and fails only under strict', async () => {
  const before = await ue5({
    maps: ['Town01'],
    content: { 'Gone.uasset': noise(50_000), 'Edit.uasset': 'old', 'edit.ini': 'old', 'Grow.ubulk': 'x' },
  });
  const after = await ue5({
    maps: ['Town01', 'Town06'],
    commits: { carla: 'f'.repeat(40) },
    content: { 'Edit.uasset': 'new', 'edit.ini': 'new', 'Grow.ubulk': noise(90_001) },
  });
  const report = await diff(before.folder, after.folder);
  expect(report).toMatchObject({
    ok: true,
    added: expect.arrayContaining([`${CONTENT}/Carla/Maps/Town06.umap`]),
    removed: [`${CONTENT}/Gone.uasset`],
    changed: [`${CONTENT}/Grow.ubulk`, `${CONTENT}/Edit.uasset`, `${CONTENT}/edit.ini`, 'VERSION'],
    maps: { added: ['/Game/Carla/Maps/Town06'], removed: [] },
    commits: [{ name: 'carla', before: UE5_COMMITS.carla, after: 'f'.repeat(40) }],
  });
  expect(report.sizeChanges.slice(0, 2)).toMatchObject([
    { before: 1, after: 90_001 },
    { path: `${CONTENT}/Gone.uasset`, after: null },
  ]);
  expect((await diff(before.folder, after.folder, { strict: true })).ok).toBe(false);
});

it('compares loose files of equal size by content', async () => {
  const withReadme = async (README: string) =>
    (await writeUe4Release(scratch(), { files: { README } })).folder;
  expect(await diff(await withReadme('one'), await withReadme('two'))).toMatchObject({
    ...SAME,
    changed: ['README'],
  });
});

it('leaves undetermined only what stored hashes cannot settle', async () => {
  const files = (edited: string) => [
    { path: 'G/Content/Edited.ubulk', content: edited },
    { path: 'G/Content/Same.ubulk', content: 'same' },
  ];
  const oodlePak = (edited: string) => writePak(scratch('a.pak'), files(edited), { method: 'Oodle' }).file;
  const oodleStore = async (edited: string) =>
    (await writeIoStore(scratch('a'), files(edited), { method: 'Oodle' })).utoc;
  const edited = ['G/Content/Edited.ubulk'];

  const paks = await diff(oodlePak('old'), oodlePak('new'));
  expect([paks, problems(paks)]).toMatchObject([{ ...SAME, undetermined: edited }, ['skip differences']]);
  expect(await diff(await oodleStore('old'), await oodleStore('new'))).toMatchObject({
    ...SAME,
    changed: edited,
  });
  expect(await diff(writePak(scratch('a.pak'), files('old')).file, await oodleStore('new'))).toMatchObject({
    ...SAME,
    changed: edited,
  });
});

it('does not call the files of an unreadable container removed', async () => {
  const [good, bad] = [await ue5(), await ue5()];
  await flipByte(bad.containers!.pak.file, bad.containers!.pak.indexOffset);
  const report = await diff(good.folder, bad.folder);
  expect([report, problems(report)]).toMatchObject([SAME, ['fail container-integrity', 'skip differences']]);
});

it('does not trust the hashes of a .utoc whose .ucas is another, or is cut', async () => {
  const [good, bad] = [await ue5(), await ue5()];
  const [header] = bad.containers!.ioStore.chunks.at(-1)!.blocks;
  await flipByte(header!.file, header!.offset + 30);
  expect(problems(await diff(good.folder, bad.folder))).toEqual(['fail container-integrity']);
  truncateSync(header!.file, 100);
  expect(problems(await diff(bad.folder, good.folder))).toEqual(['fail container-integrity']);
});

it('notes a change in chunks that have no name', async () => {
  const shaders = async (content: string) =>
    (await writeIoStore(scratch('a'), [{ id: Buffer.alloc(12, 9), content }])).utoc;
  expect((await diff(await shaders('old'), await shaders('old'))).notes).toEqual([]);
  expect((await diff(await shaders('old'), await shaders('new'))).notes).toEqual([
    expect.stringContaining('shaders'),
  ]);
});

describe('sizes', () => {
  const TOWN_C = '/Game/Carla/Maps/TownC';
  const grown = {
    ...ASSETS,
    '/Game/Static/Bench': { bulk: 70_000 },
    '/Game/Static/Road': { bulk: 8000 },
    [TOWN_C]: {},
  };

  it.each(STORAGES)('are rolled up by map and folder in %s storage', async (storage) => {
    const [a, b] = [await release(storage), await release(storage, grown)];
    const [report, before, after] = [await diff(a, b), await size(a), await size(b)];
    const growth = (item) => item.after - item.before;
    const town = after.maps.find(({ path }) => path === TOWN_C)!.total;
    expect(report.sizes).toEqual({ before: before.total, after: after.total });
    expect(Object.fromEntries(report.mapSizes!.map((map) => [map.path, growth(map)]))).toEqual({
      [TOWN_A]: 50_000,
      [TOWN_B]: -1000,
      [TOWN_C]: town,
    });
    expect(
      report.folderSizes!.map((folder) => [folder.path.replace(/.*Content\//, ''), growth(folder)]),
    ).toEqual([
      ['Static', 49_000],
      ['Carla', town],
    ]);
  });

  it('are those of the files that a glob chooses, and the gate goes by them', async () => {
    const [a, b] = [await release('iostore'), await release('iostore', grown)];
    expect(problems(await diff(a, b, { maxGrowth: '5%' }))).toEqual(['fail growth', 'warn differences']);
    expect(await diff(a, b, { maxGrowth: 0, glob: 'road.ubulk' })).toMatchObject({
      ok: true,
      sizes: { before: 9000, after: 8000 },
      mapSizes: [{ path: TOWN_B, before: 9000, after: 8000 }],
      added: [],
      changed: [`${CONTENT}/Static/Road.ubulk`],
    });
    expect(problems(await diff(a, b, { maxGrowth: 0, glob: 'typo' }))).toEqual([
      'warn differences',
      'skip growth',
    ]);
  });

  it.each([
    ['5%', 50],
    ['0.7 %', 7],
    ['0', 0],
    [300, 300],
    ['200MB', 200e6],
    ['1.1 gb', 1.1e9],
    ['2k', 2000],
    ['1.5KiB', 1536],
  ])('may grow by %s and not a byte more', (written, allowed) => {
    const statusAt = (growth: number) =>
      checkGrowth({ before: 1000, after: 1000 + growth }, parseGrowthLimit(written)).status;
    expect([-1, allowed, allowed + 1].map(statusAt)).toEqual(['pass', 'pass', 'fail']);
  });

  it.each(['', '-5%', '5 percent', '1,5GB', '5%MB', NaN])(
    'refuse the limit %j before reading',
    async (maxGrowth) => {
      await expect(diff('/absent', '/absent', { maxGrowth })).rejects.toMatchObject({ code: 'usage' });
    },
  );
});

it.each([
  ['the same', 'one', []],
  ['other', 'two', [expect.stringContaining('data that has no file name')]],
])('says whether nameless chunks differ, beside a changed file: %s shaders', async (_, shaders, notes) => {
  // An index this long has memory of its own, which the comparison gives back before it ends.
  const rest = Array.from({ length: 100 }, (_, n) => ({ path: `G/Content/${n}.ubulk`, content: 'x' }));
  const write = async (content: string, nameless: string) => {
    const edited = { path: 'G/Content/Edited.ubulk', content };
    const entries = [...rest, edited, { id: Buffer.alloc(12, 9), content: nameless }];
    return (await writeIoStore(scratch('a'), entries)).utoc;
  };
  const report = await diff(await write('old', 'one'), await write('newer', shaders));
  expect(report).toMatchObject({ changed: ['G/Content/Edited.ubulk'], notes });
});
