import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '@carla/fixtures';
import { expect, test } from 'vitest';
import { HARBOR } from '../test/support/exports.js';
import { ue4 } from './checkouts.js';

test('a map is imported, and comes back when a forced import fails', async () => {
  const { root, json, setFaults } = await ue4();
  await writeTree(join(root, 'Import'), HARBOR);
  await writeTree(root, { 'Unreal/CarlaUE4/Plugins/Carla/Binaries/Win64/UE4Editor-Carla.dll': '' });
  const level = () => readFileSync(join(root, 'Unreal/CarlaUE4/Content/Port/Maps/Harbor/Harbor.umap'));

  expect(await json(['ingest', '--package', 'Port'])).toMatchObject({
    failed: [],
    plan: { platform: 'Windows', steps: [{ program: 'python' }] },
    next: ['build', '--packages', 'Port'],
  });
  const before = level();

  setFaults(['import-rejects:Harbor']);
  expect(await json(['ingest', '--force'])).toMatchObject({ failed: ['ingest-result'], next: null });
  expect(level()).toEqual(before);
});
