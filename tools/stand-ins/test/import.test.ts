import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, fbxFile, roadFile, tempFolder, writeTree } from '@carla/fixtures';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { createUe4Checkout } from '../src/index.js';

test('the import exits 0 without an editor, and keeps an old level without a word', async () => {
  const { root, env } = await createUe4Checkout(tempFolder(onTestFinished));
  const level = 'Unreal/CarlaUE4/Content/map_package/Maps/Harbor/Harbor.umap';
  const old = assetBytes({ path: '/Game/map_package/Maps/Harbor/Harbor', className: 'World' });
  await writeTree(root, { 'Import/Harbor.fbx': fbxFile(), 'Import/Harbor.xodr': roadFile(), [level]: old });
  const runImport = (more) =>
    execa('python3', ['Util/BuildTools/Import.py'], { cwd: root, env: { ...env, ...more }, all: true });

  expect((await runImport({ UE4_ROOT: root })).all).toMatch(/UE4Editor: (not found|No such file)/);
  expect((await runImport()).all).not.toMatch(/Error:/);
  expect(readFileSync(join(root, level)).equals(old)).toBe(true);
});
