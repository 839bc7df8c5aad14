import { join } from 'node:path';
import { LFS_POINTER, tempFolder, writeTree } from '@carla/fixtures';
import { onTestFinished, test } from 'vitest';
import {
  checkCheckout,
  checkCmakeVersion,
  checkConfigured,
  checkContent,
  checkPathCharacters,
} from '../src/checks/checkout.js';
import { checkUe58Engine } from '../src/checks/engine.js';
import { checkOldPackage } from '../src/checks/old-package.js';
import { checkWheel } from '../src/checks/python.js';
import { expectFindings, factsWith, scoped } from './support.js';

test.each([
  [{}, /^pass checkout: UE 5.8 checkout of CARLA 1.0/],
  [{ version: undefined, stagesContainers: undefined }, /^pass checkout: UE 5.8 checkout $/],
  [{ flavour: '5.5', presets: undefined }, /^fail checkout: .*UE 5.5 or older/],
  [
    { presets: undefined, presetsFault: { path: '/c/CMakePresets.json', reason: 'is missing' } },
    /^fail checkout: CMakePresets.json is missing/,
  ],
  [
    { presetsFault: { path: '/c/CMakeUserPresets.json', reason: 'is not valid JSON' } },
    /^warn checkout: CMakeUserPresets.json is not valid JSON, so CMake would refuse/,
  ],
  [{ stagesContainers: false, flavour: 'mixed' }, /^fail checkout: .*-iostore/],
  [{ flavour: 'mixed' }, /^warn checkout: .*only some/],
])('checkout: %j', (checkout, pattern) => {
  expectFindings(checkCheckout(factsWith({ checkout })), [pattern]);
});

test.each([
  [{}, false, /^pass configured: .* is configured/],
  [{ checkout: { root: '/' }, cache: { CMAKE_HOME_DIRECTORY: '/.' } }, false, /^pass configured/],
  [{ cache: { CMAKE_HOME_DIRECTORY: '/elsewhere' } }, true, /^fail configured: .*another checkout/],
  [{ tree: { cache: undefined } }, true, /^pass configured: .*will be/],
  [{ tree: { cache: undefined } }, false, /^fail configured: .*Town10HD_Opt` option\.$/],
  [{ tree: { cache: undefined, alternatives: ['Debug'] } }, false, /^fail configured: .*preset: Debug/],
])('configured: %j, given maps: %s', (changes, willConfigure, pattern) => {
  expectFindings(checkConfigured(factsWith(changes), willConfigure), [pattern]);
});

test.each([
  ['3.27.2', {}, []],
  [undefined, {}, []],
  ['3.25.1', {}, [/^fail tools: CMake 3.25.1 is older than the 3.27.2/]],
  ['3.20.0', {}, [/than the 3.27.2/]],
  ['3.20.0', { checkout: { minimumCmake: '3.28' } }, [/than the 3.28 /]],
  ['3.25.1', { tree: { preset: undefined } }, []],
])('tools: CMake %s with %j', (version, changes, patterns) => {
  expectFindings(checkCmakeVersion(factsWith(changes), { path: '/bin/cmake', version }), patterns);
});

test.each([
  ['/carla', '/engine', [/^pass path-characters/]],
  ['/my carla', '/engine', [/^warn path-characters: \/my carla/]],
  ['/a;b', '/say "x"', [/^fail path-characters: \/a;b/, /^fail path-characters: \/say/]],
  ['/carla', undefined, [/^pass path-characters/]],
])('path-characters: %s and %s', (root, path, patterns) => {
  expectFindings(checkPathCharacters(factsWith({ checkout: { root }, engine: path && { path } })), patterns);
});

test.each([
  ['a map', {}, /^pass content: Content\/ holds 5 maps/],
  [LFS_POINTER, {}, /^fail content: .*LFS pointers.*Town_C.*git lfs pull/],
  ['a map', { maps: ['/Game/Mine/Maps/Own'] }, /^fail content: .*holds no map/],
])('content: case %#', async (bytes, content, pattern) => {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, { 'Carla/Maps/Town_C.umap': bytes });
  expectFindings(checkContent(...scoped({ content: { folder, ...content } })), [pattern]);
});

test("engine: it needs the clang that the checkout's toolchain file names", async () => {
  const path = tempFolder(onTestFinished);
  const engineNeeds = [{ kind: 'compiler', path: 'v*_clang/clang++', namedBy: 'Toolchain.cmake' }];
  const facts = factsWith({ sources: { engineNeeds }, engine: { ...factsWith().engine, path } });
  expectFindings(checkUe58Engine(facts), [/^fail engine: .*clang that Toolchain.cmake names/]);
  await writeTree(join(path, 'v26_clang'), { 'clang++': '' });
  expectFindings(checkUe58Engine(facts), [/^pass engine/]);
});

test.each([
  [undefined, true, {}, []],
  ['/A', true, {}, [/^warn old-package: A .*replaces it/]],
  ['/A', false, {}, [/^warn old-package: A .*copies over/]],
  ['/A_x', false, { ending: '_x' }, [/^warn old-package: A_x .*replaces it/]],
  ['/A', false, { clean: true }, [/^pass old-package: A and its archive are removed/]],
])('old-package: %s, replaced whole: %s, with %j', (folder, replacesOldPackage, request, patterns) => {
  expectFindings(checkOldPackage({ replacesOldPackage }, folder, { ending: '', ...request }), patterns);
});

const BEFORE_1 = { checkout: { version: '0.10.0' } };
const OLD_BOOST = { wheel: { boostForNumpy: '1.84.0' } };

test.each([
  [{}, {}, [/^pass python: Python 3.12.3/]],
  [{}, { path: undefined }, [/^fail python: python3 cannot be run/]],
  [{}, { version: undefined }, [/^fail python: python3 cannot be run/]],
  [{}, { version: '3.9.18' }, [/^fail python: .*3.10 or newer/]],
  [{ checkout: { version: undefined } }, { version: '3.15.1' }, [/^pass/]],
  [{}, { version: '3.16.0' }, [/^warn python: .*3.15 or older/]],
  [BEFORE_1, { version: '3.8.10' }, [/^pass/]],
  [BEFORE_1, { version: '3.7.5' }, [/^fail python: .*3.8 or newer/]],
  [BEFORE_1, { version: '3.13.0' }, [/^warn python: .*3.12 or older/]],
  [{ wheel: { pythons: { least: '3.9', most: '3.17' } } }, { version: '3.9.1' }, [/^pass/]],
  [{ wheel: { pythons: { least: '3.9', most: '3.17' } } }, { version: '3.17.1' }, [/^pass/]],
  [{ wheel: { pythons: { least: '3.9', most: '3.11' } } }, {}, [/^fail python: .*3.9 to 3.11/]],
  [{}, { hasHeaders: false }, [/^fail python: .*Python.h/]],
  [{ wheel: { needsHeaders: false } }, { hasHeaders: false }, [/^pass/]],
  [{}, { missingModules: ['build'] }, [/^fail python: .*pip install build/]],
  [{}, { numpy: '2.1.0' }, [/^pass/]],
  [OLD_BOOST, { numpy: '2.1.0' }, [/^fail python: .*NumPy 2.1.0/]],
  [OLD_BOOST, { numpy: '2.1.0', boostIsBuilt: true }, [/^pass/]],
])('python: %j with %j', (changes, { boostIsBuilt = false, ...found }, patterns) => {
  const python = { name: 'python3', path: '/bin/python3', version: '3.12.3', missingModules: [], ...found };
  expectFindings(checkWheel(factsWith(changes), { python, boostIsBuilt }), patterns);
});

test.each([
  [{}, ['carla-1.0-cp312.whl'], /^pass python: .*earlier carla-1.0-cp312.whl/],
  [{}, ['carla-0.10.0-cp312.whl', 'carla-1.0-cp312.tar.gz'], /^fail python: .*fail after the cook.*API=ON/],
  [{ checkout: { version: undefined } }, ['carla-0.10.0-cp312.whl'], /^pass python/],
  [{ wheel: { required: false } }, [], /^warn python: .*no client/],
])('python: BUILD_PYTHON_API off, %j, with the files %j', (changes, files, pattern) => {
  expectFindings(checkWheel(factsWith(changes), { folder: '/dist', files }), [pattern]);
});
