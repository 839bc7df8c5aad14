import { tempFolder, writeTree } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { dependencyProblems } from '../src/packages/dependencies.js';
import { readImports } from '../src/packages/imports.js';

const around = {
  versions: new Map([['@carla/report', '0.2.0']]),
  privatePackages: [{ name: '@carla/host', dependencies: { which: '^5.1.0' } }],
  typePackages: new Set(['@types/ini']),
};

async function problemsOf(files, manifest) {
  const folder = tempFolder(onTestFinished);
  await writeTree(folder, files);
  return dependencyProblems(manifest, readImports(folder), around);
}

test('static, lazy and subpath imports count as use, and built-in modules need no listing', async () => {
  const files = {
    'dist/a.js': `import 'node:fs'; import './b.js'; const step = /\\/*a/; import z from 'zod/mini'; await import('@a/b/c');`,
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

test('a bundled package needs no listing, unless the build still imports it', async () => {
  const manifest = { devDependencies: { '@carla/host': '*' } };
  const source = { 'src/a.ts': `import '@carla/host';` };
  expect(await problemsOf(source, manifest)).toEqual([]);
  expect(await problemsOf({ ...source, 'dist/a.d.ts': `import '@carla/host';` }, manifest)).toEqual([
    'uses @carla/host but does not list it',
  ]);
});

test('what a bundled helper imports is listed with a range that the helper accepts', async () => {
  const files = { 'dist/a.js': `import 'which';` };
  const listing = (range) =>
    problemsOf(files, { dependencies: { which: range }, devDependencies: { '@carla/host': '*' } });
  expect(await listing('^5.1.0')).toEqual([]);
  expect(await listing('^5.0.0')).toEqual(['asks for which@^5.0.0, but @carla/host needs ^5.1.0']);
});
