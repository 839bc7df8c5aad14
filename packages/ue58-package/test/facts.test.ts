import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { findReleaseMetadata } from '../src/build/release-metadata.js';
import { readCmakeSources } from '../src/facts/cmake-sources.js';
import { readGenerated } from '../src/facts/generated.js';
import { probePlugin } from '../src/facts/plugin.js';
import { listUe58Packages } from '../src/packages.js';

async function folderWith(files) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, files);
  return folder;
}

const OPTIONS = 'CMake/Options.cmake';
const API = 'PythonAPI/CMakeLists.txt';

test.each([
  [
    { [OPTIONS]: 'option (ENABLE_RSS "" OFF) # ENABLE_OSM2ODR\n#[[\nCARLA_BASE_RELEASE\n]]' },
    ['ENABLE_OSM2ODR', 'ENABLE_PYTORCH', 'CARLA_BASE_RELEASE'],
  ],
  [{ [OPTIONS]: 'ENABLE_RSS ENABLE_OSM2ODR ENABLE_PYTORCH CARLA_BASE_RELEASE' }, ['ENABLE_PYTORCH']],
  [{ 'Unreal/CMakeLists.txt': 'ENABLE_RSS ENABLE_OSM2ODR ENABLE_PYTORCH CARLA_BASE_RELEASE' }, []],
])('in %j these do nothing: %j', async (files, inert) => {
  expect(Object.keys(readCmakeSources(await folderWith(files)).inertSettings)).toEqual(inert);
});

test.each([
  [
    { [API]: 'find_package (Python3 COMPONENTS Interpreter)' },
    { needsHeaders: false, usesBuildModule: false },
  ],
  [
    { [API]: '\uFEFFfind_package (\r\n Python3\r\n COMPONENTS\r\n Development.Module\r\n)' },
    { needsHeaders: true },
  ],
  [{ [API]: '${Python3_EXECUTABLE}\n  -m build\n' }, { usesBuildModule: true }],
  [{ [API]: 'find_package (Python3 3.10...<3.16)' }, { pythons: { least: '3.10', most: '3.15' } }],
  [{ [API]: 'find_package (Python 3.8...3.12)' }, { pythons: { least: '3.8', most: '3.12' } }],
  [
    { 'PythonAPI/carla/pyproject.toml.in': 'requires-python = ">=3.9, <3.14"' },
    { pythons: { least: '3.9', most: '3.13' } },
  ],
  [
    { 'PythonAPI/carla/pyproject.toml.in': "requires-python = '>=@MAJOR@.@MINOR@'" },
    { pythons: { least: undefined } },
  ],
  [{ [OPTIONS]: 'text (\n CARLA_BOOST_VERSION\n "Target."\n 1.84.0\n)' }, { boostForNumpy: undefined }],
  [
    { [OPTIONS]: 'text (\n CARLA_BOOST_VERSION\n "Target."\n 1.84.0\n)', [API]: 'Boost::numpy' },
    { boostForNumpy: '1.84.0' },
  ],
])('%j says of the wheel %j', async (files, wheel) => {
  expect(readCmakeSources(await folderWith(files)).wheel).toMatchObject(wheel);
});

test.each([
  ['a\n  COMMAND = cmake -E env DLSS_SDK=disabled /e/RunUAT.sh BuildCookRun', 'disabled'],
  ['DLSS_SDK=/other\ncmake -E env "DLSS_SDK=/my sdk" /e/RunUAT.sh BuildCookRun', '/my sdk'],
  ['DLSS_SDK=/other\n/e/RunUAT.sh BuildCookRun', undefined],
  ['DLSS_SDK=/other', undefined],
])('the build file %j hands over the SDK %s', async (text, dlss) => {
  expect(readGenerated(await folderWith({ 'build.ninja': text })).dlss).toBe(dlss);
});

test("a link into a preset's tree is foreign to the plain Build/ around it, and a plain file never is", async () => {
  const root = await folderWith({
    'Build/Unreal/Options.def': '',
    'Build/Debug/Unreal/Options.def': 'ROS2_DEMO;ROS2',
    'Plugins/Carla/Includes.def': '',
  });
  const link = join(root, 'Plugins/Carla/Options.def');
  symlinkSync('../../Build/Debug/Unreal/Options.def', link);
  expect(probePlugin(root, join(root, 'Build'))).toMatchObject({ foreignLinks: [link], readsRos2: true });
  expect(probePlugin(root, join(root, 'Build/Debug')).foreignLinks).toEqual([]);
});

test('packages are listed with their suffixes, without what travels with them', async () => {
  const stem = 'Build/Release/Package/Carla-1.0-Linux-Shipping';
  const endings = [
    '/VERSION',
    '_a.b.tar.gz',
    '_a.b.tar.gz.sha256',
    '_a.receipt.json',
    '_a-release-metadata.tar.gz',
  ];
  const root = await folderWith(Object.fromEntries(endings.map((ending) => [stem + ending, ''])));
  expect(listUe58Packages(root)).toEqual([join(root, stem), join(root, `${stem}_a.b.tar.gz`)]);
});

const released = JSON.parse(
  readFileSync(new URL('../../report/test/cases/v1.receipt.json', import.meta.url), 'utf8'),
);
const [OWN, OTHER] = ['own-release-metadata.tar.gz', 'CARLA_1.0_release-metadata.tar.gz'];
const sha256 = createHash('sha256').update('own').digest('hex');
const RECEIPT = {
  'P.receipt.json': JSON.stringify({ ...released, releaseMetadata: { name: OWN, size: 3, sha256 } }),
};

test.each([
  ['its receipt', { ...RECEIPT, [OWN]: 'own', [OTHER]: '' }, OWN],
  ['an older receipt', { 'P.receipt.json': JSON.stringify(released), [OTHER]: '' }, OTHER],
  ['no receipt', { [OTHER]: '' }, OTHER],
])('release metadata is found with %s', async (_, files, name) => {
  const folder = await folderWith(files);
  expect(await findReleaseMetadata(join(folder, 'P.tar.gz'))).toBe(join(folder, name));
});

test.each([
  [{ ...RECEIPT, [OWN]: 'new' }, /another build's/],
  [{ ...RECEIPT, [OTHER]: '' }, /its receipt names own-/],
  [{ [OWN]: '', [OTHER]: '' }, /could be any of/],
  [{ 'P.receipt.json': '{' }, /is not beside it/],
])('release metadata that may be wrong is refused: %#', async (files, message) => {
  await expect(findReleaseMetadata(join(await folderWith(files), 'P'))).rejects.toThrow(message);
});
