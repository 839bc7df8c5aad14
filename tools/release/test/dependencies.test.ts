import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { dependencyProblems } from '../src/packages/dependencies.js';
import { readImports } from '../src/packages/imports.js';

const around = { versions: new Map([['@carla/report', '0.2.0']]), typePackages: new Set(['@types/ini']) };

async function problemsOf(files, manifest) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, files);
  return dependencyProblems(manifest, readImports(folder), around);
}

test('static, lazy and subpath imports count as use, and built-in modules need no listing', async () => {
  const files = {
    'dist/a.js': `import 'node:fs'; import './b.js'; import z from 'zod/mini'; await import('@a/b/c');`,
  };
  const manifest = {
    dependencies: { zod: '4' },
    optionalDependencies: { '@a/b': '1' },
    peerDependencies: { ooz: '2' },
  };
  expect(await problemsOf(files, manifest)).toEqual([]);
});

test('a dependency that is missing, unused or out of range is named', async () => {
  const files = { 'src/a.ts': `import 'tar';`, 'dist/a.js': `import '@carla/report';` };
  expect(await problemsOf(files, { dependencies: { ini: '6', '@carla/report': '^0.1.0' } })).toEqual([
    'uses tar but does not list it',
    'lists ini but does not use it',
    'asks for @carla/report@^0.1.0, but the workspace has 0.2.0',
  ]);
});

test('types are needed only where a declaration shows them', async () => {
  const manifest = { dependencies: { ini: '6' } };
  const hidden = { 'dist/a.js': `import 'ini';`, 'dist/a.d.ts': '/** Not a Buffer. */ export {};' };
  expect(await problemsOf(hidden, manifest)).toEqual([]);
  expect(
    await problemsOf({ 'dist/a.d.ts': `import { A } from 'ini'; declare const b: Buffer;` }, manifest),
  ).toEqual(['uses @types/node but does not list it', 'uses @types/ini but does not list it']);
});
