import { join } from 'node:path';
import { fbxFile, meshFile, roadFile, tempFolder, trafficFile, writeTree, type Tree } from '@carla/fixtures';
import { renderText } from '@carla/report/text';
import { expect, onTestFinished, test } from 'vitest';
import { lint } from '../src/index.js';

const HARBOR = {
  'Import/Harbor/Harbor.json': JSON.stringify({
    maps: [{ name: 'Harbor', source: './Harbor.fbx', xodr: './Harbor.xodr' }],
  }),
  'Import/Harbor/Harbor.fbx': fbxFile(),
  'Import/Harbor/Harbor.xodr': roadFile(),
};

const folderOf = (tree: Tree) => writeTree(tempFolder(onTestFinished), tree);

test.each(['Import', 'Import/Harbor/Harbor.json'])(
  '%s needs no checkout, and lint shows what it holds',
  async (path) => {
    const report = await lint([path], { cwd: await folderOf(HARBOR), strict: true });
    expect(report).toMatchObject({ ok: true, checkout: null, packages: [{ name: 'Harbor' }] });
    expect(renderText('lint', report)).toMatch(
      /Map Harbor: one FBX, \d+ roads? of .*\n +road +Road_Road_0\n/,
    );
  },
);

test.each<[string, Tree[string], string, object]>([
  ['Harbor.XODR', roadFile(), 'pass ingest-sources', { kind: 'roads', roads: { junctions: 0 } }],
  ['Harbor.xodr', '<html></html>', 'fail ingest-sources', { roads: null }],
  ['Harbor.fbx', fbxFile({ format: 'ascii' }), 'pass ingest-sources', { meshes: { road: ['Road_Road_0'] } }],
  ['my map.fbx', fbxFile(), 'warn ingest-sources', { kind: 'fbx' }],
  [
    'Harbor.fbx',
    fbxFile({ meshes: ['Road_Road', 'House'] }),
    'warn ingest-sources',
    { meshes: { sidewalk: [] } },
  ],
  ['Bench.fbx', fbxFile({ meshes: ['Seat'] }), 'pass ingest-sources', { kind: 'fbx' }],
  ['Harbor.fbx', fbxFile().subarray(0, 400), 'fail ingest-sources', { meshes: null }],
  ['Harbor.bin', meshFile(), 'pass map-navigation', { kind: 'navigation' }],
  ['Nav/Harbor.bin', 'not a mesh', 'warn map-navigation', { sidewalks: null }],
  ['Harbor.bin', trafficFile(), 'pass map-traffic', { kind: 'traffic' }],
])('%s on its own, case %#', async (name, content, outcome, file) => {
  const { findings, files } = await lint([name], { cwd: await folderOf({ [name]: content }) });
  expect(findings.map(({ status, id }) => `${status} ${id}`)).toEqual([outcome]);
  expect(files).toMatchObject([file]);
});

test('holds a traffic file against the roads of its name', async () => {
  const roads = Buffer.from(roadFile())
    .toString()
    .replaceAll(/(<road [^>]*\bid=")/g, '$19');
  const cwd = await folderOf({ 'TM/A.bin': trafficFile(), 'OpenDrive/A.xodr': roads });
  expect((await lint(['TM/A.bin'], { cwd })).findings[0]?.message).toContain('made for other roads');
});

test('holds sources against the checkout that they lie in', async () => {
  const root = await folderOf({
    ...HARBOR,
    'Unreal/CarlaUnreal/CarlaUnreal.uproject': '{}',
    'Unreal/CarlaUnreal/Content/Harbor/Maps/Harbor/Harbor.umap': '',
  });
  for (const path of [root, join(root, 'Import/Harbor/Harbor.json')]) {
    const { findings } = await lint([path]);
    expect(findings.filter(({ status }) => status === 'fail')).toMatchObject([
      { message: expect.stringContaining('earlier import') },
    ]);
  }
});

test('judges definitions and sources in one call, and refuses other files', async () => {
  const cwd = await folderOf({ ...HARBOR, 'Config/P.Package.json': '{', 'Harbor.obj': 'v 0 0 0' });
  const { findings } = await lint(['Import', 'Config/P.Package.json'], { cwd });
  expect(
    findings.filter(({ status }) => status !== 'skip').map(({ id, status }) => `${status} ${id}`),
  ).toEqual(['fail package-definition', 'pass ingest-sources']);
  await expect(lint(['Harbor.obj'], { cwd })).rejects.toMatchObject({ code: 'unknown-input' });
  await expect(lint(['Config'], { cwd })).rejects.toMatchObject({ code: 'usage' });
  await expect(lint(['Absent.fbx'], { cwd })).rejects.toMatchObject({ code: 'not-found' });
});
