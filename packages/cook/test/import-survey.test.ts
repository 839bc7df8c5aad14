import { join } from 'node:path';
import { fbxFile, listTree, roadFile, tempFolder, writeTree, type Tree } from '@carla/fixtures';
import { describe, expect, it, onTestFinished } from 'vitest';
import { surveyImport, type SurveyOptions } from '../src/index.js';

const ROADS = Buffer.from(roadFile()).toString();
const FBX = fbxFile();
const MAP = { name: 'Harbor', source: './Harbor.fbx', xodr: './Harbor.xodr' };
const PROP = { name: 'Bench', source: 'Bench.fbx', tag: 'Static', size: 'small' };
const PAIR = { 'Harbor.fbx': FBX, 'Harbor.xodr': ROADS };
const CONTENT = '../Unreal/CarlaUE4/Content';
const DIST = '../Util/DockerUtils/dist';

const described = (...maps: object[]): Tree => ({ ...PAIR, 'P.json': JSON.stringify({ maps }) });
const withMeshes = (...meshes: string[]): Tree => ({ ...PAIR, 'Harbor.fbx': fbxFile({ meshes }) });
const prop = (fields = {}, fbx = fbxFile({ meshes: ['Seat'] })): Tree => ({
  'P.json': JSON.stringify({ props: [{ ...PROP, ...fields }] }),
  [{ ...PROP, ...fields }.source]: fbx,
});
const tileFiles = (places: string) => places.split(' ').map((place) => `Harbor_Tile_${place}.fbx`);
const tiledMap = (places: string, fields = {}) => ({
  ...MAP,
  source: undefined,
  tiles: tileFiles(places),
  ...fields,
});
const tiled = (places: string, fields = {}): Tree => ({
  ...described(tiledMap(places, fields)),
  'Harbor.fbx': null,
  ...Object.fromEntries(tileFiles(places).map((name) => [name, FBX])),
});

async function survey(tree: Tree, options: SurveyOptions = {}, name = 'carla') {
  const root = join(tempFolder(onTestFinished), name);
  const folder = await writeTree(join(root, 'Import'), {
    [`${DIST}/FBX2OBJ`]: '',
    [`${DIST}/RecastBuilder`]: '',
    ...tree,
  });
  const result = await surveyImport(folder, { checkout: { engine: 'ue4', root }, ...options });
  const problems = result.findings.filter(({ status }) => status !== 'pass');
  return { ...result, folder, problems: problems.map(({ status, message }) => `${status} ${message}`) };
}

describe('surveyImport', () => {
  it('finds the package that CARLA would generate, and writes nothing', async () => {
    const { packages, problems, folder } = await survey({ 'a/Harbor.fbx': FBX, 'a/Harbor.xodr': ROADS });
    expect(problems).toEqual([]);
    expect(packages).toMatchObject([{ name: 'map_package', isGenerated: true, props: [] }]);
    expect(packages[0]?.maps).toMatchObject([
      {
        packagePath: '/Game/map_package/Maps/Harbor/Harbor',
        source: join(folder, 'a/Harbor.fbx'),
        useCarlaMaterials: true,
        meshes: {
          road: ['Road_Road_0'],
          sidewalk: ['Road_Sidewalk_0'],
          terrain: ['Terrain_Ground_0'],
          leftOut: [],
        },
      },
    ]);
    expect(await listTree(folder)).toEqual(['a/', 'a/Harbor.fbx', 'a/Harbor.xodr']);
  });

  it('gives the tiles of a map and the asset of a prop', async () => {
    const large = await survey(tiled('0_0 1_0', { tile_size: 500 }));
    expect(large.problems).toEqual([]);
    expect(large.packages[0]?.maps).toMatchObject([
      {
        source: null,
        tileSize: 500,
        tiles: [
          { x: 0, y: 0 },
          { x: 1, y: 0 },
        ],
      },
    ]);
    const bench = await survey(prop());
    expect(bench.problems).toEqual([]);
    expect(bench.packages[0]?.props).toMatchObject([{ packagePath: '/Game/P/Static/Static/Bench/Bench' }]);
  });

  const earlierLevel = { ...described(MAP), [`${CONTENT}/P/Maps/Harbor/Harbor.umap`]: '' };
  const second = { 'B.fbx': FBX, 'B.xodr': ROADS };
  const B = { name: 'B', source: 'B.fbx', xodr: 'B.xodr' };
  const textured = (path: string) => ({ ...PAIR, 'Harbor.fbx': fbxFile({ textures: [{ path }] }) });

  it.each<[string, Tree, SurveyOptions?]>([
    ['fail .*nothing to import', { 'Harbor.FBX': FBX, 'Harbor.xodr': ROADS }],
    ['fail .*declares no map', { 'P.json': '{"unrelated": 1}' }],
    ['warn .*declares no map', { ...described(MAP), 'other.json': '[]' }],
    ['fail .*P.json:1: .*byte order mark', { ...PAIR, 'P.json': `\ufeff${JSON.stringify({ maps: [MAP] })}` }],
    ['fail .*P.json:2: a comma stands before "]"', { 'P.json': '{"maps":\n[{},]}' }],
    ['fail .*has no "xodr"', described({ ...MAP, xodr: undefined })],
    ['fail .*does not read "Xodr"', described({ ...MAP, xodr: undefined, Xodr: MAP.xodr })],
    ['fail .*"use_carla_materials" of this map', described({ ...MAP, use_carla_materials: 'false' })],
    ['fail .*has no "tag"', prop({ tag: undefined })],
    ['fail .*definition of the release itself', { ...PAIR, 'Carla.json': JSON.stringify({ maps: [MAP] }) }],
    ['fail .*would be called P.Package', { ...PAIR, 'P.Package.json': JSON.stringify({ maps: [MAP] }) }],
    [
      'fail .*more than one JSON',
      {
        ...described(MAP),
        'a/P.json': JSON.stringify({ maps: [{ ...B, source: '../B.fbx', xodr: '../B.xodr' }] }),
        ...second,
      },
    ],
    ['fail .*two props are called Bench', { ...prop(), 'P.json': JSON.stringify({ props: [PROP, PROP] }) }],
    ['fail .*cannot be the name of a package', PAIR, { packageName: 'my maps' }],
    ['fail .*contains "\\("', prop({ source: 'Bench(1).fbx' })],
    [
      'fail .*absent \\(harbor_osm.xodr is there\\)',
      { ...described(MAP), 'Harbor.xodr': null, 'harbor_osm.xodr': ROADS },
    ],
    ['fail .*Harbor.fbx differs in letter case', described({ ...MAP, source: 'harbor.fbx' })],
    ['fail .*a backslash', described({ ...MAP, source: '.\\Harbor.fbx' })],
    ['fail .*Harbor.fbx is cut short', { ...PAIR, 'Harbor.fbx': FBX.subarray(0, 500) }],
    ['fail .*Harbor.xodr is not XML', { ...PAIR, 'Harbor.xodr': 'roads' }],
    ['fail .*not UTF-8', { ...PAIR, 'Harbor.xodr': Buffer.from(`${ROADS}<!-- é -->`, 'latin1') }],
    ['fail .*both "source" and "tiles"', tiled('0_0', { source: MAP.source })],
    [
      'fail .*mixes tiled and standard',
      { ...tiled('0_0'), ...second, 'P.json': JSON.stringify({ maps: [tiledMap('0_0'), B] }) },
    ],
    ['fail .*beyond a gap: Harbor_Tile_2_0.fbx', tiled('0_0 2_0')],
    ['fail .*give no place', tiled('0_0 east')],
    ['fail .*takes this tile for a whole map', { ...tiled('0_0'), 'P.json': null }],
    ['fail Content/P/Maps/Harbor/Harbor.umap exists', earlierLevel],
    ['warn .*no JSON names B.xodr', { ...described(MAP), ...second }],
    ['warn .*no JSON names Harbor_Tile_1_0.fbx', { ...tiled('0_0'), 'Harbor_Tile_1_0.fbx': FBX }],
    ['warn .*pass over B.xodr', { ...PAIR, 'B.xodr': ROADS }],
    ['warn .*behind the links more', { ...PAIR, more: { link: '..' } }],
    ['warn .*imports P and not Q', described(MAP), { packageName: 'Q' }],
    ['warn .*"use_carla_materials" wins', described(MAP), { carlaMaterials: true }],
    [
      'warn .*would lose Old',
      {
        ...prop(),
        [`${CONTENT}/P/Config/P.Package.json`]: '{"props":[{"name":"Old","path":"/Game/P/A.A"}]}',
      },
    ],
    ['warn .*same name as the new map', { ...PAIR, [`${CONTENT}/Carla/Maps/Harbor.umap`]: '' }],
    ['warn .*only to the first map', { ...described(MAP, B), ...second }],
    ['warn .*not the tiles beside it', { ...PAIR, 'Harbor_Tile_0_0.fbx': FBX }],
    ['warn .*not named after it', tiled('0_0', { name: 'Port' })],
    ['warn .*are 2000 m wide', { ...tiled('0_0 1_0'), 'P.json': null }],
    ['warn .*wider than', tiled('0_0', { tile_size: 3000 })],
    ['warn .*missing from the top', { ...tiled('0_0'), 'a/roadpainter_decals.json': '{}' }],
    ['warn .*lacks FBX2OBJ,', { ...PAIR, [`${DIST}/FBX2OBJ`]: null }],
    ['warn .*left Harbor.obj', { ...PAIR, [`${DIST}/Harbor.obj`]: '' }],
    ['warn .*called Harbor.bin, which an asset package leaves out', described({ ...MAP, name: 'Port' })],
    ['warn .*named as a sidewalk', withMeshes('Road_Road')],
    ['warn .*named as a road', withMeshes('Road_Sidewalk')],
    ['warn .*leave out 1 mesh .*: StreetLight', withMeshes('Road_Road', 'Road_Sidewalk', 'StreetLight')],
    ['warn .*for a tiled one', withMeshes('Road_Road', 'Road_Sidewalk', 'Roof_Tile_1')],
    ['warn .*leave out every mesh', { 'Design.fbx': FBX, 'Design.xodr': ROADS }],
    ['warn .*nor on disk: a.png', textured('t\\a.png')],
    ['warn .*format of 1 texture', { ...textured('t\\a.png_rrx'), 't/a.png_rrx': '' }],
    ['warn .*is rigged', prop({}, fbxFile({ meshes: ['Seat'], isRigged: true }))],
    ['warn .*4 meshes become separate', prop({}, FBX)],
    ['warn .*a mesh called my$', prop({ source: 'my.bench.fbx' })],
    ['warn .*the tag "Vehicles"', prop({ tag: 'Vehicles' })],
    ['warn .*not a prop size', prop({ size: 'large' })],
    [
      'warn .*geometry of no length',
      {
        ...PAIR,
        'Harbor.xodr': ROADS.replace(
          '<geometry',
          '<geometry s="0" x="0" y="0" hdg="0" length="0"><line/></geometry><geometry',
        ),
      },
    ],
  ])('finds only: %s', async (expected, tree, options) => {
    expect((await survey(tree, options)).problems).toEqual([expect.stringMatching(`^${expected}`)]);
  });

  it('takes a name whose accent is a character of its own, as macOS writes it', async () => {
    expect((await survey(prop({ name: 'Ba\u0308nk' }))).problems).toEqual([]);
  });

  it('lets an earlier level pass when the caller will move it', async () => {
    expect((await survey(earlierLevel, { replacesLevels: true })).problems).toEqual([]);
  });

  it('fails a checkout whose path has a space', async () => {
    expect((await survey(PAIR, {}, 'my carla')).problems).toEqual([
      expect.stringMatching(/^fail .*contains a space/),
    ]);
  });
});
