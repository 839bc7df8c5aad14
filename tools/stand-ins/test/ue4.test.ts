import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../src/files.js';
import { createUe4Checkout, type Ue4Options } from '../src/index.js';
import { shell } from './shell.js';

const CONTENT = 'Unreal/CarlaUE4/Content';

async function withDefinition(name: string, options: Ue4Options) {
  const standIn = await createUe4Checkout(tempFolder(onTestFinished), options);
  const definition = {
    maps: [{ name: 'Town06', path: '/Game/Carla/Maps', use_carla_materials: true }],
    props: [{ name: 'Sign', path: '/Game/Carla/Static/Static/SM_StreetSign.SM_StreetSign' }],
  };
  writeFiles(join(standIn.root, CONTENT), {
    [`${name}/Config/${name}.Package.json`]: JSON.stringify(definition),
  });
  return standIn;
}

test('a name that contains Carla builds a release too, and a build without --ros2 drops ROS 2', async () => {
  const standIn = await withDefinition('MyCarlaMaps', { branch: 'ue4/0.9.16', ros2: true });
  const { code, output } = await shell(
    standIn,
    'make package ARGS="--packages=MyCarlaMaps --archive-suffix=x"',
  );

  expect(code).toBe(0);
  expect(output).toContain("parse-options: unrecognized option '--archive-suffix=x'");
  expect(readdirSync(join(standIn.root, 'Dist')).sort()).toEqual([
    'CARLA_0.9.16.tar.gz',
    'CARLA_Shipping_0.9.16',
    'MyCarlaMaps_0.9.16',
    'MyCarlaMaps_0.9.16.tar.gz',
  ]);
  expect(readFileSync(join(standIn.root, 'Unreal/CarlaUE4/Config/OptionalModules.ini'), 'utf8')).toContain(
    'Ros2 OFF',
  );
});

test('an asset package keeps stale files, and lacks linked roads and props named like signs', async () => {
  const standIn = await withDefinition('Park', { branch: 'ue4/x', symlinkedContent: true });
  writeFiles(join(standIn.root, 'Dist'), { 'Park_x/old-staging': '', 'old-member': '' });
  await shell(standIn, 'tar -C Dist -cf Dist/Park_x.tar old-member');

  expect((await shell(standIn, 'make package ARGS=--packages=Park')).code).toBe(0);

  const { output: members } = await shell(standIn, 'tar -tf Dist/Park_x.tar.gz');
  expect(members).toMatch(/^old-member$[^]*^old-staging$/m);
  expect(members).toContain('Maps/Town06.umap');
  expect(members).toContain('SM_Bench.uasset');
  expect(members).not.toMatch(/\.xodr|SM_StreetSign|SM_Lantern/);
});

test('ARGS reaches a shell unquoted', async () => {
  const standIn = await createUe4Checkout(tempFolder(onTestFinished));
  expect((await shell(standIn, `make setup ARGS='; echo interpreted'`)).output).toMatch(/^interpreted$/m);
});

test('0.9.15 tags by git describe, and two flags together leave nothing after a green build', async () => {
  const standIn = await createUe4Checkout(tempFolder(onTestFinished), { generation: '0.9.15' });
  writeFiles(standIn.root, { LICENSE: 'edited' });
  const { code, output } = await shell(standIn, 'make package ARGS="--no-zip --clean-intermediate"');

  expect(code).toBe(0);
  expect(output).toContain("Packaging version '0.9.15-dirty' (Shipping).");
  expect(readdirSync(join(standIn.root, 'Dist'))).toEqual([]);
});

test('make exits 2 on a failed cook and gives the real code only as text', async () => {
  const standIn = await createUe4Checkout(tempFolder(onTestFinished), { faults: ['out-of-memory'] });
  const { code, output } = await shell(standIn, 'make package');

  expect(code).toBe(2);
  expect(output).toMatch(/exit code 137 \(signal 9\)[^]*package\] Error 25/);
});

test('a run with the release strands the tagged materials of a package that sorts before it', async () => {
  const standIn = await withDefinition('Added', { branch: 'ue4/x' });
  expect((await shell(standIn, 'make package ARGS=--packages=Carla,Added')).code).toBe(0);
  expect(readdirSync(join(standIn.root, 'Dist'))).toEqual(expect.arrayContaining(['Carla_x', 'Carla_x.tar']));
  expect((await shell(standIn, 'tar -tf Dist/Added_x.tar.gz')).output).not.toContain('TaggedMaterials');
});

test('0.9.15 merges no folder for a target, and compresses it even under --no-zip', async () => {
  const standIn = await withDefinition('Park', { generation: '0.9.15' });
  const { output } = await shell(standIn, 'make package ARGS="--packages=Park --target-archive=Z --no-zip"');
  expect(output).toMatch(/gzip: .*Z_0\.9\.15\.tar: No such file/);
  expect(readdirSync(join(standIn.root, 'Dist'))).toEqual(['Park_0.9.15']);
});
