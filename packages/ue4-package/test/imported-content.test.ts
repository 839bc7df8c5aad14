import { join } from 'node:path';
import { whyCooked } from '@carla/cook';
import { checkEngine, declaredEngineVersion } from '@carla/env-probe';
import { assetBytes, fbxFile, meshFile, roadFile, tempFolder, writeTree } from '@carla/fixtures';
import { describe, expect, onTestFinished, test } from 'vitest';
import { defineAssetPackage, lintDefinitions } from '../src/index.js';
import { problemLines } from './support.js';

const PROJECT = 'Unreal/CarlaUE4';
const CONTENT = `${PROJECT}/Content`;
const DEFINITION = `${CONTENT}/P/Config/P.Package.json`;

const checkout = (tree) => writeTree(tempFolder(onTestFinished), tree);
const asset = (name, spec = {}) => ({
  [`${CONTENT}/P/${name}.uasset`]: assetBytes({ path: `/Game/P/${name}`, ...spec }),
});
const declaring = (name) =>
  JSON.stringify({ maps: [], props: [{ name, path: `/Game/P/${name}.${name}`, size: 'small' }] });

describe('a declared prop', () => {
  test.each([
    ['is a SkeletalMesh', asset('Ball', { className: 'SkeletalMesh' })],
    ['is a Blueprint', asset('Ball', { className: 'Blueprint' })],
    [
      'is a Material',
      { ...asset('Ball', { redirectTo: '/Game/P/New' }), ...asset('New', { className: 'Material' }) },
    ],
    ['is empty', { [`${CONTENT}/P/Ball.uasset`]: '' }],
  ])('fails lint and define when it %s', async (problem, tree) => {
    const root = await checkout({ ...tree, [DEFINITION]: declaring('Ball') });
    const expected = [expect.stringMatching(`^fail package-definition:Ball .*/Game/P/Ball ${problem}`)];
    expect(problemLines((await lintDefinitions([join(root, DEFINITION)], { root })).findings)).toEqual(
      expected,
    );
    const defined = await defineAssetPackage(root, 'Q', { props: ['/Game/P/Ball'] });
    expect([problemLines(defined.findings), defined.written]).toEqual([expected, false]);
  });

  test('may be a redirector to a static mesh', async () => {
    const root = await checkout({ ...asset('Ball', { redirectTo: '/Game/P/New' }), ...asset('New') });
    expect((await defineAssetPackage(root, 'Q', { props: ['/Game/P/Ball'] })).written).toBe(true);
  });
});

test('why says of a static mesh alone that it is in no definition', async () => {
  const root = await checkout({
    ...asset('Ball'),
    ...asset('Bal'),
    ...asset('Paint', { className: 'Material' }),
    [DEFINITION]: declaring('Ball'),
  });
  const cook = { source: { project: join(root, PROJECT) }, roots: { maps: [] } };
  const notesOn = async (name) => (await whyCooked(`/Game/P/${name}`, cook)).notes.join();
  expect(await notesOn('Bal')).toContain('in no definition, so it cannot be spawned');
  for (const name of ['Ball', 'Paint']) expect(await notesOn(name)).not.toContain('no definition');
});

test('warns of navigation data that is named after the FBX', async () => {
  const folder = `${CONTENT}/P/Maps/Port`;
  const root = await checkout({
    [`${folder}/Port.umap`]: assetBytes({ path: '/Game/P/Maps/Port/Port', className: 'World' }),
    [`${folder}/OpenDrive/Port.xodr`]: roadFile(),
    [`${folder}/Nav/export.bin`]: meshFile(),
  });
  expect(problemLines((await defineAssetPackage(root, 'P', { maps: ['Port'] })).findings)).toEqual([
    expect.stringMatching(
      /^warn map-navigation:Port .*export\.bin.* Rename it to Content\/P\/Maps\/Port\/Nav\/Port\.bin/,
    ),
  ]);
});

test('define sends a map that waits in Import/ to ingest, and not to a map of a similar name', async () => {
  const root = await checkout({
    [`${CONTENT}/Carla/Maps/Town01.umap`]: assetBytes({
      path: '/Game/Carla/Maps/Town01',
      className: 'World',
    }),
    'Import/Town99.fbx': fbxFile(),
    'Import/Town99.xodr': roadFile(),
  });
  const adviceOn = async (map) => (await defineAssetPackage(root, 'P', { maps: [map] })).findings[0].fix;
  expect(await adviceOn('Town99')).toContain('carla-package ingest');
  expect(await adviceOn('Town98')).toBe('Did you mean Town01?');
});

test.each([
  ['4.24', 24, 'pass'],
  ['4.26', 24, 'fail'],
  ['4.24', 26, 'warn'],
  ['{8A5C0E41-0008-0001}', 26, 'pass'],
  ['', 24, 'fail'],
])('a project that declares "%s" with the engine 4.%i: %s', async (association, minor, status) => {
  const root = await checkout({
    [`${PROJECT}/CarlaUE4.uproject`]: JSON.stringify({ EngineAssociation: association }),
  });
  const engine = { path: '/engine', present: true, version: { major: 4, minor }, missingPrograms: [] };
  expect(checkEngine(engine, 'ue4', [], declaredEngineVersion({ root, engine: 'ue4' })).status).toBe(status);
});
