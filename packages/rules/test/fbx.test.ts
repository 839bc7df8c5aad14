import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asciiFbx, binaryFbx, CORPUS, fbxFile, type FbxRecord } from '@carla/fixtures';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isKnownTag, isWalkable, meshRole, readFbx, tilePlaceOf, tilesBeyondGap } from '../src/index.js';

const SEEDED = { seed: 23, numRuns: 150 };

const read = (content: Buffer | string, onRead?: (length: number) => void) => {
  const bytes = Buffer.from(content);
  return readFbx({
    size: bytes.length,
    read: async (position, length) => {
      onRead?.(length);
      return bytes.subarray(position, position + length);
    },
  });
};

const name = fc.string({ unit: fc.constantFrom(...'aZ_0 {};:,é道'), maxLength: 12 });
const scene = fc.record({
  meshes: fc.array(fc.record({ name, materials: fc.array(name, { maxLength: 2 }) }), {
    minLength: 1,
    maxLength: 5,
  }),
  textures: fc.uniqueArray(
    fc.record({ path: name.map((stem) => `t\\${stem}.png`), isEmbedded: fc.boolean() }),
    {
      selector: ({ path }) => path,
      maxLength: 3,
    },
  ),
  isRigged: fc.boolean(),
  format: fc.constantFrom('binary', 'ascii'),
  version: fc.constantFrom(7400, 7500, 7700),
  triangles: fc.constantFrom(1, 1, 1, 700),
});

describe('readFbx', () => {
  it('reads back any scene in either form', () =>
    fc.assert(
      fc.asyncProperty(scene, async (options) => {
        expect(await read(fbxFile(options))).toMatchObject({
          status: 'pass',
          meshes: options.meshes,
          textures: options.textures.map(({ path, isEmbedded }) => ({ relativePath: path, isEmbedded })),
          isRigged: options.isRigged,
        });
      }),
      SEEDED,
    ));

  it('says that a file is cut wherever a record is lost', () =>
    fc.assert(
      fc.asyncProperty(scene, fc.nat(), async (options, place) => {
        const bytes = fbxFile(options);
        const footer = options.format === 'binary' ? 177 : 2;
        const cut = bytes.subarray(0, 27 + (place % (bytes.length - footer - 27)));
        expect(await read(cut)).toMatchObject({ status: 'fail', problem: 'is cut short' });
      }),
      SEEDED,
    ));

  it('gives a verdict on any damage, and a fix unless it passes', () =>
    fc.assert(
      fc.asyncProperty(scene, fc.array(fc.tuple(fc.nat(), fc.nat(255))), async (options, changes) => {
        const bytes = fbxFile({ ...options, triangles: 1 });
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        const { status, fix, meshes } = await read(bytes);
        expect([fix === undefined, meshes.length > 0]).toEqual([status === 'pass', status === 'pass']);
      }),
      SEEDED,
    ));

  const nested = (depth: number): FbxRecord[] => (depth === 0 ? [] : [['Objects', [], nested(depth - 1)]]);
  const outOfParent = fbxFile();
  outOfParent.writeUInt32LE(2000, outOfParent.indexOf('FBXHeaderVersion') - 25);

  it.each([
    ['is empty', ''],
    ['is a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\n'],
    ['is not an FBX file', 'v 0 0 0\nv 1 0 0\n'],
    ['holds no mesh', fbxFile({ meshes: [] })],
    ['do not fit', outOfParent],
    ['do not fit', '; FBX 7.4.0 project file\n}\n'],
    ['nested more than 64 deep', binaryFbx(nested(500), 7400)],
    ['nested more than 64 deep', asciiFbx(nested(500), 7400)],
  ])('fails a file that %s', async (problem, content) => {
    expect(await read(content)).toMatchObject({ status: 'fail', problem: expect.stringContaining(problem) });
  });

  it('does not judge a file that is too old, or has too many objects', async () => {
    expect((await read(binaryFbx([['Model', ['Cube']]], 5000))).status).toBe('skip');
    const model = `Model: 1, "Model::${'x'.repeat(4000)}", "Mesh" {\n}\n`;
    const crowded = `; FBX 7.4.0\nObjects: {\n${model.repeat(10_200)}}\nConnections: {\n}\n`;
    expect(await read(crowded)).toMatchObject({ status: 'skip', problem: 'has too many objects to be read' });
  });

  it('reads an ASCII file that was saved with a byte order mark and CRLF', async () => {
    const clean = fbxFile({ format: 'ascii', textures: [{ path: 'a.png', isEmbedded: true }] });
    expect(await read(`\ufeff${clean.toString().replaceAll('\n', '\r\n')}`)).toEqual(await read(clean));
  });

  it('takes a record whose end offset is zero to have no children', async () => {
    const bytes = fbxFile();
    bytes.writeUInt32LE(0, bytes.indexOf('FBXHeaderVersion') - 25);
    expect((await read(bytes)).status).toBe('pass');
  });

  it('passes over the arrays of a binary file', async () => {
    const bytes = fbxFile({ meshes: ['Road_Road'], triangles: 50_000 });
    let asked = 0;
    expect((await read(bytes, (length) => (asked += length))).status).toBe('pass');
    expect(asked).toBeLessThan(bytes.length / 10);
  });

  describe.skipIf(!existsSync(join(CORPUS, 'fbx')))('on real exports', () => {
    it.each([
      ['blender_293_textures_7400_binary.fbx', 'Cube', 'Material.001', 5, false],
      ['maya_absolute_texture_7700_ascii.fbx', 'pCube1', 'lambert1', 1, false],
      ['maya_textured_cube_7500_binary.fbx', 'pCube1', 'phong1', 6, true],
    ])('reads %s', async (file, mesh, material, count, isEmbedded) => {
      const { meshes, textures } = await read(readFileSync(join(CORPUS, 'fbx', file)));
      expect(meshes).toEqual([{ name: mesh, materials: [material] }]);
      expect(textures.map((texture) => texture.isEmbedded)).toEqual(Array(count).fill(isEmbedded));
    });
  });
});

describe('the names that an import goes by', () => {
  it.each([
    ['Harbor', 'Roads_Road_Layer0', [], 'road'],
    ['Harbor', 'road_marking', [], 'roadLine'],
    ['Harbor', 'Road_Curb', [], 'sidewalk'],
    ['Terrain', 'Road_Sidewalk', [], 'terrain'],
    ['Harbor', 'House', [], 'terrain'],
    ['Design', 'Road_Road', [], 'leftOut'],
    ['Harbor', 'Road_Road', ['LightAsphalt'], 'leftOut'],
  ])('%s.fbx makes of %s with %j: %s', (stem, node, materials, role) => {
    expect(meshRole(stem, { name: node, materials })).toBe(role);
  });

  it('lets pedestrians start only on a sidewalk in the right letter case', () => {
    const names = ['Road_Sidewalk_1', 'Roads_Sidewalk', 'road_sidewalk', 'Road_Curb'];
    expect(names.map((node) => isWalkable({ name: node, materials: [] }))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it.each([
    ['0_0 1_0 0_1', ''],
    ['0_0 2_0 0_1', '2_0'],
    ['0_0 1_1 0_2', '1_1 0_2'],
    ['1_0', '1_0'],
  ])('of the tiles %s drops "%s"', (places, dropped) => {
    const tiles = places.split(' ').map((place) => tilePlaceOf(`M_Tile_${place}.fbx`)!);
    expect(
      tilesBeyondGap(tiles)
        .map(({ x, y }) => `${x}_${y}`)
        .join(' '),
    ).toBe(dropped);
  });

  it('knows the tag Vehicles only before 0.9.14', () => {
    expect(['0.9.13', '0.9.15', undefined].map((version) => isKnownTag('Vehicles', version))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
