import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  assetFiles,
  CORPUS,
  HAS_CORPUS,
  listTree,
  noise,
  writePak,
  writeUe4AssetPackage,
  type AssetSpec,
} from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { extract, inspect } from '../../src/index.js';
import { expectProblems, inspectAlike, problems, said, scratch, ue4, ue5 } from '../support.js';

const asset = (name: string, spec: Partial<AssetSpec> = {}) =>
  assetFiles(name, { path: `/Game/${name}`, cooked: true, data: noise(6000), ...spec });
const WALL = asset('Wall', { className: 'Texture2D', bulkMips: [4096, 1024] });
const zeros = ({ length }: Buffer) => Buffer.alloc(length);

async function inPak(content) {
  const folder = await ue4();
  const entries = Object.entries(content).flatMap(([path, bytes]) =>
    bytes === null ? [] : { path: `CarlaUE4/Content/${path}`, content: bytes },
  );
  writePak(join(folder, 'CarlaUE4/Content/Paks/CarlaUE4-LinuxNoEditor.pak'), entries, {
    version: 11,
    method: 'Zlib',
  });
  return folder;
}

describe.each([
  ['loose', (content) => ue4({ content })],
  ['in a .pak', inPak],
])('an asset of a UE4 release, %s,', (_, release) => {
  it('passes when it is whole', async () => {
    expect(problems(await inspect(await release(WALL)))).toEqual([]);
  });

  it.each([
    ['a .uexp of zeros', { 'Wall.uexp': zeros(WALL['Wall.uexp']) }, 'fail', 'has a damaged Wall.uexp'],
    [
      'a .uexp of zeros up to its end tag',
      { 'Wall.uexp': Buffer.from(WALL['Wall.uexp']).fill(0, 0, WALL['Wall.uexp'].length - 4) },
      'fail',
      'starts with nothing but zeros',
    ],
    ["another asset's .uexp", { 'Wall.uexp': asset('Hut')['Hut.uexp'] }, 'fail', 'needs a .uexp of'],
    ['the format of 5.8', asset('Wall', { engine: '5.8', unversioned: true }), 'fail', 'another engine, UE5'],
    ['no .ubulk', { 'Wall.ubulk': null }, 'warn', 'Wall.uasset lacks its .ubulk'],
    ['a cut .ubulk', { 'Wall.ubulk': WALL['Wall.ubulk'].subarray(1) }, 'warn', /of 5,120 bytes.* 5,119/],
  ])('is found with %s', async (_, change, status, words) => {
    expectProblems(await inspectAlike(await release({ ...WALL, ...change })), [`${status} assets`], words);
  });

  it('is unproven when it is too new to read', async () => {
    const report = await inspect(
      await release(asset('Wall', { engine: { legacy: -10, ue4: 522, ue5: 1030 } })),
    );
    expect(report.verdict).toBe('unproven');
    expect(said(report, 'assets')).toMatch(
      /^The file Wall\.uasset is there, but was not read: .*newer than 5\.8/,
    );
  });
});

it('a cooked UE4 asset fails in a UE5 release', async () => {
  const { folder } = await ue5({ layout: 'loose', content: WALL });
  expectProblems(await inspect(folder), ['fail assets'], 'another engine, UE4');
});

it("light data needs its .ubulk wherever its textures lie, and a mesh's look-alike bytes need none", async () => {
  const mips = WALL['Wall.uexp'].subarray(0, 100);
  // The second record straddles two of the pieces in which the file is read.
  const light = asset('Yard_BuiltData', {
    className: 'LightMapTexture2D',
    data: Buffer.concat([noise(256 * 1024 - 60), mips]),
  });
  const content = { ...light, 'Yard_BuiltData.ubulk': noise(4096), ...asset('Mesh', { data: mips }) };
  expect(said(await inspectAlike(await ue4({ content })), 'assets')).toBe(
    'Yard_BuiltData.uasset needs a .ubulk of 5,120 bytes, and has one of 4,096 bytes',
  );
});

it('the mips of an older cook count from the end of the exports', async () => {
  const exports = Buffer.from(WALL['Wall.uexp']);
  const endOfExports = WALL['Wall.uasset'].length + exports.length - 4;
  for (const record of [8, 44]) {
    exports.writeUInt32LE(0x501, record + 4);
    exports.writeBigInt64LE(exports.readBigInt64LE(record + 16) - BigInt(endOfExports), record + 16);
  }
  const content = { ...WALL, 'Wall.uexp': exports, 'Wall.ubulk': noise(5000) };
  expect(said(await inspect(await ue4({ content })), 'assets')).toContain('needs a .ubulk of 5,120 bytes');
});

it.each([
  ['both kinds of shader', { spirv: false, data: Buffer.from('03022307', 'hex') }],
  ['Direct3D shaders in an instance', { className: 'MaterialInstanceConstant', data: 'DXBC' }],
])('an add-on with %s fails on a Linux base, whatever its names say', async (_, spec) => {
  const { folder } = await writeUe4AssetPackage(scratch('Park_0.9.16'), {
    content: asset('Park/M_Glass', { className: 'Material', ...spec }),
    files: { 'Manifest_UFSFiles_Linux.txt': '' },
  });
  const report = await inspectAlike(folder, { base: await ue4() });
  expectProblems(report, ['fail base-package'], /is for Windows, but the base is Linux: 1 of .* Direct3D/);
});

it.skipIf(!HAS_CORPUS)(
  "the header of the engine's own 5.8 texture gives the size of its .ubulk",
  async () => {
    const out = scratch();
    await extract(join(CORPUS, 'ue5.8/LegacyPak/Tagged/Zlib/CUE4ParseFixtures-Legacy-Tagged-Zlib.pak'), {
      out,
    });
    const paths = (await listTree(out)).filter((path) => !path.endsWith('/'));
    const content = Object.fromEntries(
      paths.map((path) => [path.split('/').at(-1), readFileSync(join(out, path))]),
    );
    const judged = async () =>
      said(await inspect((await ue5({ layout: 'loose', content })).folder), 'assets');
    expect(await judged()).toMatch(/^\d+ assets are cooked and whole$/);
    content['T_Streaming.ubulk'] = content['T_Streaming.ubulk'].subarray(1);
    expect(await judged()).toBe(
      'T_Streaming.uasset needs a .ubulk of 172,032 bytes, and has one of 172,031 bytes',
    );
  },
);
