import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPackage, CORPUS, HAS_CORPUS, listTree, zenPackageHeader } from '@carla/fixtures';
import { PackagingError } from '@carla/report';
import { readAssetHeader } from '@carla/unreal-assets';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogues } from '../../src/carla/contents/catalogues.js';
import { readZenExports } from '../../src/carla/dependencies/zen-exports.js';
import { withPackage } from '../../src/carla/open.js';
import { exportsFiles } from '../../src/unreal/exports/exports-file.js';
import {
  findUe4WorldAsset,
  guessUe4WorldAssets,
  softProperties,
  STREAMING_CLASS,
} from '../../src/unreal/exports/world-assets.js';
import { readPackageExports } from '../../src/unreal/iostore/package-exports.js';

/** Runs a digestion over some bytes, and holds it to never going back. */
function run(digestion, bytes: Buffer) {
  let [step, last] = [digestion.next(), 0];
  while (!step.done) {
    const [offset, length] = step.value;
    if (offset < last) throw new RangeError(`It went back to ${offset}.`);
    last = offset;
    step = digestion.next(bytes.subarray(offset, offset + length));
  }
  return step.value;
}
const digest = (digester, bytes: Buffer, path = 'a.uexp') => run(digester.digest(bytes.length, path), bytes);

function levelsOf(headerBytes: Buffer, exports: Buffer) {
  const header = readAssetHeader(headerBytes);
  const properties = digest(softProperties, exports);
  return header
    .dataOfClass(STREAMING_CLASS)
    .map((object) => findUe4WorldAsset(object, properties, header.names()));
}

it('the levels of a UE4 map are read whatever their names, and wherever their records lie', () => {
  const path = fc.stringMatching(/^\/Game\/[A-Za-z]{1,8}(_[0-9]{1,2}){0,2}$/);
  const padding = fc.oneof(fc.nat(100), fc.integer({ min: 262_000, max: 262_200 }));
  fc.assert(
    fc.property(fc.uniqueArray(path, { maxLength: 5 }), padding, (subLevels, size) => {
      const spec = {
        path: '/Game/Maps/Town',
        className: 'World',
        cooked: true,
        subLevels,
        data: Buffer.alloc(size, 7),
      };
      const { header, exports } = assetPackage(spec);
      expect(levelsOf(header, exports)).toEqual(subLevels);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('changed bytes give a result or a typed error', () => {
  const exports = [{ className: 'LevelStreamingDynamic', data: Buffer.alloc(40) }];
  const zen = Buffer.concat([
    zenPackageHeader('/Game/Town', [], 5, ['/Game/A', 'A'], exports),
    Buffer.alloc(40),
  ]);
  const uexp = assetPackage({
    path: '/Game/T',
    cooked: true,
    bulkMips: [64],
    subLevels: ['/Game/A'],
  }).exports;
  const cases = [
    [zen, (bytes) => run(readPackageExports(5), bytes)],
    [uexp, (bytes) => [digest(exportsFiles, bytes), digest(softProperties, bytes)]],
    [
      Buffer.from('{"Vehicles":[{"Class":"/Game/A"},null,[1]],"Props":7}'),
      (bytes) => digest(catalogues, bytes),
    ],
  ] as const;
  fc.assert(
    fc.property(
      fc.constantFrom(...cases),
      fc.nat(),
      fc.nat(255),
      fc.nat(60),
      ([sound, read], at, byte, cut) => {
        const bytes = Buffer.from(sound).fill(byte, at % sound.length, (at % sound.length) + 1);
        try {
          read(bytes.subarray(0, cut > 30 ? undefined : bytes.length - cut));
        } catch (error) {
          expect(error).toBeInstanceOf(PackagingError);
        }
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
});

describe.skipIf(!HAS_CORPUS)('with real files', () => {
  const real = (path: string) => readFileSync(join(CORPUS, path));

  it("the tags of CARLA's Town03 name the same nine levels as its header", () => {
    const bytes = real('roads/Town03_Aurova.umap');
    const header = readAssetHeader(bytes);
    const levels = levelsOf(bytes, bytes.subarray(header.headerSize));
    expect(levels).toEqual(Array(9).fill(expect.stringMatching(/^\/Game\/Carla\/Maps\/Sublevels\//)));
    expect(levels.toSorted()).toEqual(
      guessUe4WorldAssets(header.names(), '/Game/Carla/Maps/Town03_Aurova').sort(),
    );
  });

  it('the header of a cooked map gives one name for each of its six streaming objects', () => {
    const header = readAssetHeader(real('assets/cooked-ue4/Content/Maps/Demo/Demo_IAIKitchen.umap'));
    expect(header.dataOfClass(STREAMING_CLASS)).toHaveLength(6);
    expect(guessUe4WorldAssets(header.names(), '/Game/Maps/Demo/Demo_IAIKitchen')).toHaveLength(6);
  });

  it('every .uexp has its end tag, and none has a record of a UE4 mip', async () => {
    const paths = (await listTree(join(CORPUS, 'assets'))).filter((path) => path.endsWith('.uexp'));
    const results = paths.map((path) => digest(exportsFiles, real(`assets/${path}`), 'A_BuiltData.uexp'));
    expect(results).toEqual(Array(20).fill({ hasEndTag: true, isBlank: false, lastMip: undefined }));
  });

  it("the engine's own container has one map that streams a level, and two static meshes", async () => {
    const read = await withPackage(join(CORPUS, 'ue5.8/IoStore/Tagged/Zlib'), {}, ({ view }) =>
      readZenExports(
        view,
        view.files.filter(({ path }) => /\.u(?:asset|map)$/.test(path)),
        true,
      ),
    );
    const all = [...read].map(([{ path }, result]) => ({ name: path.split('/').at(-1), ...result }));
    expect(all.filter(({ levels }) => levels?.length !== 0)).toEqual([
      {
        name: 'Streaming.umap',
        isStaticMesh: false,
        levels: [expect.stringMatching(/\/Maps\/Streaming_Sublevel$/)],
      },
    ]);
    expect(all.flatMap(({ name, isStaticMesh }) => (isStaticMesh ? name : [])).sort()).toEqual([
      'SM_Fixture.uasset',
      'SM_Nanite.uasset',
    ]);
  });
});
