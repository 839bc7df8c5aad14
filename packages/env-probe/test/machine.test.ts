import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { findForkHeaders, missingFromEngine, probePython } from '../src/index.js';

test('Python tells its version, its NumPy and what it cannot load, whatever a module prints', async () => {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, {
    'noisy.py': 'import sys; sys.stdout.write("hello")',
    'broken.py': 'raise RuntimeError()',
    'build/__init__.py': '',
    'numpy-2.3.4.dist-info/METADATA': 'Name: numpy\nVersion: 2.3.4\n',
  });
  const env = { ...process.env, PYTHONPATH: folder };
  expect(await probePython('python3', ['noisy', 'broken', 'build'], { env })).toMatchObject({
    version: expect.stringMatching(/^3\.\d+\.\d+/),
    missingModules: ['broken', 'build'],
    numpy: '2.3.4',
    hasHeaders: expect.any(Boolean),
  });
  expect(await probePython('false', [], { env })).toMatchObject({
    path: expect.any(String),
    version: undefined,
  });
});

test.each([
  ['#include "Renderer/Public/GBufferView.h"\r\n', 1],
  ['#if __has_include("GBufferView.h")\n#include "GBufferView.h"\n#endif', 0],
  ['// #include "Renderer/Public/GBufferView.h"', 0],
])("a plug-in with %j needs %i header of CARLA's fork", async (source, count) => {
  const project = tempFolder(onTestFinished);
  await writeTree(project, { 'Plugins/Carla/Source/Carla/Sensor/Camera.h': source });
  expect(findForkHeaders(project)).toHaveLength(count);
});

test('what a checkout needs of the engine may have wildcards', async () => {
  const path = tempFolder(onTestFinished);
  await writeTree(path, { 'SDKs/v26_clang-20.1/bin/clang++': '' });
  const needs = ['SDKs/v*_clang-*/bin/clang++', 'SDKs/v17*/bin/clang++', 'SDKs/*/bin/clang'].map((file) => ({
    path: file,
  }));
  expect(missingFromEngine({ path }, needs)).toEqual(needs.slice(1));
});
