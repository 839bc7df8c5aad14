import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { isCmakeTrue, parseCmakeCache, readCmakeCache } from '../src/cmake/cache.js';
import { probeUe58Checkout } from '../src/facts/checkout.js';

test("a real CMake's cache gives back what was defined", async () => {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, { 'CMakeLists.txt': 'cmake_minimum_required(VERSION 3.16)\nproject(p NONE)\n' });
  const defined = { LIST: '/Game/A;/Game/B', EMPTY: '', EQUALS: 'a=b:c', ACCENT: '/opt/é d' };
  await execa(
    'cmake',
    ['-S.', '-Bb', '-GNinja', ...Object.entries(defined).map(([name, value]) => `-D${name}=${value}`)],
    { cwd: folder },
  );
  expect(Object.fromEntries(readCmakeCache(join(folder, 'b')))).toMatchObject({
    ...defined,
    CMAKE_HOME_DIRECTORY: folder,
  });
});

test('any entry survives comments and line ends', () => {
  const value = fc.stringMatching(/^[\w/+;=:#.-]*$/);
  fc.assert(
    fc.property(
      fc.stringMatching(/^[A-Z_]\w*$/),
      value,
      fc.constantFrom('\n', '\r\n'),
      (name, text, newline) => {
        expect([
          ...parseCmakeCache(['# a=b', '//c:D=e', '', `${name}:STRING=${text}`, ''].join(newline)),
        ]).toEqual([[name, text]]);
      },
    ),
    { seed: 1 },
  );
});

test('booleans are read as CMake reads them', () => {
  expect(['ON', '1', 'true', 'Y', 'OFF', '0', '', 'no', 'X-NOTFOUND', undefined].filter(isCmakeTrue)).toEqual(
    ['ON', '1', 'true', 'Y'],
  );
});

test("presets inherit, the user's own count, and the version has two or three parts", async () => {
  const root = tempFolder(onTestFinished);
  const base = {
    name: 'Common',
    hidden: true,
    binaryDir: '${sourceDir}/Build/${presetName}',
    inherits: 'Common',
  };
  await writeTree(root, {
    'CMakePresets.json': `\uFEFF${JSON.stringify({ cmakeMinimumRequired: { major: 3, minor: 27, patch: 2 }, configurePresets: [base] })}`,
    'CMakeUserPresets.json': JSON.stringify({ configurePresets: [{ name: 'Mine', inherits: ['Common'] }] }),
    'CMakeLists.txt':
      '# set (CARLA_VERSION_PATCH 7)\nset (CARLA_VERSION_MAJOR 1)\nset(CARLA_VERSION_MINOR "0")\n',
  });
  expect(probeUe58Checkout(root)).toMatchObject({
    flavour: '5.5',
    version: '1.0',
    presets: { minimumCmake: '3.27.2', usable: [{ name: 'Mine', buildFolder: join(root, 'Build/Mine') }] },
  });
});

test('presets of included files count, also with a typed build type and an include that leads back', async () => {
  const root = tempFolder(onTestFinished);
  const cacheVariables = { CMAKE_BUILD_TYPE: { type: 'STRING', value: 'Debug' } };
  await writeTree(root, {
    'CMakePresets.json': '{}',
    'CMakeUserPresets.json': JSON.stringify({ include: ['team/a.json', '$penv{HOME}/mine.json'] }),
    'team/a.json': JSON.stringify({ include: ['b.json', '../CMakePresets.json'] }),
    'team/b.json': JSON.stringify({ configurePresets: [{ name: 'Team', cacheVariables }] }),
  });
  const { presets, presetsFault } = probeUe58Checkout(root);
  expect(presets.usable).toMatchObject([{ name: 'Team', buildType: 'Debug' }]);
  expect(presetsFault).toBeUndefined();
});

test.each([
  ['{\n  "version": 4,\n}', 'is not valid JSON at line 3'],
  ['', 'is not valid JSON'],
  ['{"configurePresets": [{}]}', 'has a missing or wrong value at configurePresets.0.name'],
  ['[]', 'has a missing or wrong value at its top'],
])('the presets %j are named with their fault', async (text, reason) => {
  const root = tempFolder(onTestFinished);
  await writeTree(root, { 'CMakePresets.json': '{}', 'CMakeUserPresets.json': text });
  expect(probeUe58Checkout(root)).toMatchObject({
    presets: { usable: [] },
    presetsFault: { path: join(root, 'CMakeUserPresets.json'), reason },
  });
  await writeTree(root, { 'CMakePresets.json': text });
  expect(probeUe58Checkout(root)).toMatchObject({
    presets: undefined,
    presetsFault: { path: join(root, 'CMakePresets.json'), reason },
  });
});
