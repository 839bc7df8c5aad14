import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  CORPUS,
  HAS_CORPUS,
  noise,
  tarFolder,
  TEST_KEY,
  writeContentPack,
  writeIoStore,
  writePak,
  zipFolder,
  type IoStoreOptions,
  type PakOptions,
} from '@carla/fixtures';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { inspect, list, loadOodleDecoder, PackagingError } from '../src/index.js';
import { scratch, ue5 } from './support.js';

const RUNS = Number(process.env.CARLA_MUTATION_RUNS ?? 16);
const decoder = await loadOodleDecoder();
afterAll(() => decoder?.close());

const FILES = [
  { path: 'G/Content/Maps/A.umap', content: 'a'.repeat(300), imports: ['/Game/B', '/Game/Gone'] },
  { path: 'G/Content/B.uasset', content: noise(40), imports: [], unencoded: true },
];

const place = fc.noBias(fc.integer({ min: 0, max: 2 ** 30 }));
const mutations = fc.array(
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ place, bytes: fc.array(fc.nat(255), { minLength: 1, maxLength: 1 }) }),
    },
    {
      weight: 4,
      arbitrary: fc.record({
        place,
        bytes: fc.constantFrom(
          [255, 255, 255, 255],
          [255, 255, 255, 127],
          [0, 0, 0, 0],
          [0, 0, 0, 128],
          [1, 0, 0, 0],
        ),
      }),
    },
    { weight: 1, arbitrary: fc.record({ place, bytes: fc.constant(undefined) }) },
  ),
  { minLength: 1, maxLength: 3 },
);

/** Whatever is done to `file`, reading `input` gives a report or the typed error. */
async function survives(
  file: string,
  { input = file, repair = (bytes: Buffer) => bytes, numRuns = RUNS } = {},
) {
  const original = readFileSync(file);
  const options = { aesKey: TEST_KEY.toString('hex'), decoder };
  await fc.assert(
    fc.asyncProperty(mutations, async (edits) => {
      let bytes = Buffer.from(original);
      for (const edit of edits) {
        const at = edit.place % (bytes.length || 1);
        if (edit.bytes === undefined) bytes = bytes.subarray(0, at);
        else Buffer.from(edit.bytes).copy(bytes, at);
      }
      writeFileSync(file, repair(bytes));
      for (const job of [
        () => inspect(input),
        () => inspect(input, { ...options, depth: 'full' }),
        () => list(input, { ...options, sha256: true }),
      ]) {
        const outcome = await job().catch((error: unknown) => {
          if (error instanceof PackagingError) return { findings: [{ status: 'fail', fix: error.fix }] };
          throw error;
        });
        expect(
          outcome.findings.filter(({ status, fix }) => (status === 'fail' || status === 'warn') && !fix),
        ).toEqual([]);
      }
    }),
    { seed: 7, numRuns },
  );
  writeFileSync(file, original);
}

describe('mutated input gives a report or the typed error:', () => {
  it.each<PakOptions>([
    { version: 1 },
    { version: 7, method: 'Zlib' },
    { version: 11, method: 'Zlib', pathHashIndex: false },
    { version: 12, directoryIndex: false },
    { version: 15, method: 'Zlib', encryption: { key: TEST_KEY, cipher: 'ctr', index: false } },
  ])('a .pak of version $version, with the hash of its index made to fit', async (options) => {
    const { file, indexOffset, indexSize, size } = writePak(scratch('a.pak'), FILES, options);
    const sha1 = (bytes: Buffer) =>
      createHash('sha1')
        .update(bytes.subarray(indexOffset, indexOffset + indexSize))
        .digest();
    const hashAt = readFileSync(file).lastIndexOf(sha1(readFileSync(file)));
    await survives(file, {
      repair: (bytes) => (bytes.length === size ? bytes.fill(sha1(bytes), hashAt, hashAt + 20) : bytes),
    });
  });

  it.each<IoStoreOptions>([
    { version: 3, method: 'Zlib' },
    { version: 8, method: 'Oodle', partitionSize: 4096 },
    { version: 10, encryption: { key: TEST_KEY, cipher: 'ctr' }, signed: true },
  ])('a .utoc and .ucas of version $version', async (options) => {
    const { utoc, ucas } = await writeIoStore(scratch('a'), FILES, { ...options, alignment: 0 });
    await survives(utoc, { numRuns: 2 * RUNS });
    await survives(ucas[0]!, { numRuns: RUNS / 2 });
  });

  it.each(['tar', 'tar.gz', 'zip'])('a .%s', async (kind) => {
    const { folder } = await writeContentPack(scratch('P'), { maps: ['/P/Maps/A'] });
    await survives(
      await (kind === 'zip' ? zipFolder : tarFolder)(folder, scratch(`a.${kind}`), { topFolder: true }),
    );
  });

  it('a tar inside a sound gzip', async () => {
    const { folder } = await writeContentPack(scratch('P'), { maps: ['/P/Maps/A'] });
    await survives(await tarFolder(folder, scratch('a.tar'), { format: 'pax' }), {
      repair: (bytes) => gzipSync(bytes),
    });
  });

  it('a wheel and a pack manifest', async () => {
    const { folder, project } = await ue5({ maps: ['Town01'] });
    await writeContentPack(join(project, 'Packs/P'), { maps: [] });
    for (const file of [
      'PythonAPI/carla/dist/carla-1.0-cp310-cp310-linux_x86_64.whl',
      'CarlaUnreal/Packs/P/carla-pack.json',
    ]) {
      await survives(join(folder, file), { input: folder, numRuns: RUNS / 4 });
    }
  });

  it.skipIf(!HAS_CORPUS).each([
    ['pak-versions/pack_v8a_compress', 'pak'],
    ['ue5.8/LegacyPak/Tagged/Oodle/CUE4ParseFixtures-Legacy-Tagged-Oodle', 'pak'],
    ['ue5.8/Patch/IoStore/CUE4ParseFixtures-PatchBase', 'utoc', 'ucas'],
  ])('the engine-made %s', async (name, ...extensions) => {
    const stem = scratch('a');
    for (const extension of extensions)
      copyFileSync(join(CORPUS, `${name}.${extension}`), `${stem}.${extension}`);
    for (const extension of extensions) await survives(`${stem}.${extension}`, { numRuns: RUNS / 2 });
  });
});
