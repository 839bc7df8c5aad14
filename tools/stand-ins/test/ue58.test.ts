import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../src/files.js';
import { createUe58Checkout } from '../src/index.js';
import { tocPaths } from '../src/server/containers.js';
import { shell } from './shell.js';

const BUILD = 'cmake --build Build/Release --target package-shipping';
const UCAS = 'CarlaUnreal/Content/Paks/pakchunk0-Linux.ucas';

test("the guide's default scope fails on Town15", async () => {
  const { code, output } = await shell(await createUe58Checkout(tempFolder(onTestFinished)), BUILD);

  expect(code).not.toBe(0);
  expect(output).toMatch(/Failure - 573 error\(s\), 78 warning\(s\)[^]*ExitCode=25/);
});

test('a green build can lack roads, keep old files and leave a stale .ucas and a broken archive', async () => {
  const standIn = await createUe58Checkout(tempFolder(onTestFinished), {
    cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town12/Town12;/Game/Carla/Maps/Town_C' },
    faults: ['stale-ucas', 'failed-compression'],
  });
  const name = 'Carla-0.10.0-Linux-Shipping';
  const packaged = join(standIn.root, 'Build/Release/Package', name, 'Linux');
  const staged = join(standIn.root, 'Build/Release/Package/StagedBuilds', name, 'Linux');
  writeFiles(packaged, { 'from-an-earlier-build': '' });

  const { code, output } = await shell(standIn, BUILD);

  expect(code).toBe(0);
  expect(output).toContain('CMake Error: Problem creating tar:');
  expect((await shell(standIn, `tar -tzf Build/Release/Package/${name}.tar.gz`)).code).toBe(2);
  expect(existsSync(join(packaged, 'from-an-earlier-build'))).toBe(true);
  expect(readFileSync(join(staged, 'Manifest_UFSFiles_Linux.txt'), 'utf8')).not.toContain('Town12.xodr');
  const cooked = tocPaths(readFileSync(join(packaged, UCAS.replace('.ucas', '.utoc')))).join();
  expect(cooked).toContain('Town12/Town12.umap');
  expect(cooked).not.toContain('Town_C.umap');
  const [stale, fresh] = [packaged, staged].map((folder) => readFileSync(join(folder, UCAS)));
  expect(stale).toHaveLength(fresh!.length);
  expect(stale!.equals(fresh!)).toBe(false);
});

test('1.0 cooks Town15, stages roads by scope, flattens the package and keeps options between runs', async () => {
  const standIn = await createUe58Checkout(tempFolder(onTestFinished), {
    state: '1.0',
    cache: { CARLA_MAPS_TO_COOK: '/Game/Carla/Maps/Town13/Town13+/Game/Carla/Maps/Town15/Town15' },
  });
  expect((await shell(standIn, `cmake --preset Release && ${BUILD}`)).code).toBe(0);

  const read = (path: string) => readFileSync(join(standIn.root, 'Build/Release/Package', path), 'utf8');
  const manifest = read('StagedBuilds/Carla-1.0-Linux-Shipping/Linux/Manifest_UFSFiles_Linux.txt');
  expect(manifest).toContain('Town13/OpenDrive/Town13.xodr');
  expect(manifest).toContain('Town15/Town15.umap');
  expect(read('Carla-1.0-Linux-Shipping/CarlaUnreal/BaseRelease')).toBe('carla-1.0-Linux\n');
  expect(read('Carla-1.0-Linux-Shipping/VERSION').match(/\b[0-9a-f]{40}$/gm)).toHaveLength(3);
});

test('5.5 in a plain Build folder has no scope option and ships loose files', async () => {
  const standIn = await createUe58Checkout(tempFolder(onTestFinished), { state: '5.5', preset: null });
  expect((await shell(standIn, 'cmake --build Build --target package')).code).toBe(0);

  expect(readFileSync(join(standIn.root, 'Build/CMakeCache.txt'), 'utf8')).not.toContain(
    'CARLA_MAPS_TO_COOK',
  );
  const content = join(standIn.root, 'Build/Package/Carla-0.10.0-Linux-Shipping/Linux/CarlaUnreal/Content');
  expect(existsSync(join(content, 'Carla/Maps/Mine_01.umap'))).toBe(true);
});
