import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listAddOns } from '@carla/add-ons';
import { tarFolder, tempFolder, writeUe4AssetPackage, writeUe4Release } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { importAssetPackage } from '../src/index.js';

const SHARED = 'CarlaUE4/Content/Carla/Config/Shared.json';

test('an import takes its options, and is on record for removal', async () => {
  const temp = tempFolder(onTestFinished);
  const older = { [SHARED]: { content: 'update', modified: new Date('2001-01-01') } };
  const { folder: release } = await writeUe4Release(join(temp, 'carla'), { files: { [SHARED]: 'stock' } });
  const { folder } = await writeUe4AssetPackage(join(temp, 'staged'), { files: older });
  const archive = await tarFolder(folder, join(temp, 'Park_0.9.16.tar.gz'));

  expect(await importAssetPackage(archive, release, { strict: true })).toMatchObject({
    ok: false,
    added: [],
  });
  expect(await importAssetPackage(archive, release, { force: true })).toMatchObject({
    ok: true,
    release,
    replaced: [SHARED],
    maps: [{ name: 'Campus', roads: true }],
  });
  expect(readFileSync(join(release, SHARED), 'utf8')).toBe('update');
  expect((await listAddOns(release)).addons).toMatchObject([{ name: 'Park' }]);
});
