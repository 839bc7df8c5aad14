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
import { expect, it } from 'vitest';
import { diff } from '../../src/index.js';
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
  const release = async (README: string) => (await writeUe4Release(scratch(), { files: { README } })).folder;
  expect(await diff(await release('one'), await release('two'))).toMatchObject({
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
