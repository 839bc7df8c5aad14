import { assetBytes, tempFolder, writeTree, writeUe4Release } from '@carla/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { inspect, size } from '../../src/index.js';

test('size counts a default map that lies outside a Maps folder', async () => {
  const folder = tempFolder(onTestFinished);
  await writeUe4Release(folder, { maps: ['Town01'] });
  await writeTree(folder, {
    'CarlaUE4/Content/Lab/Yard.umap': assetBytes({
      path: '/Game/Lab/Yard',
      className: 'World',
      cooked: true,
    }),
    'CarlaUE4/Config/DefaultEngine.ini':
      '[/Script/EngineSettings.GameMapsSettings]\nGameDefaultMap=/Game/Lab/Yard.Yard\n',
  });
  expect((await size(folder)).maps.map(({ name }) => name).sort()).toEqual(['Town01', 'Yard']);
});

test.each([
  [2e6, 'failed'],
  [17e6, 'unproven'],
])('a DefaultEngine.ini of %d bytes whose default map is not cooked is %s', async (bytes, verdict) => {
  const folder = tempFolder(onTestFinished);
  await writeUe4Release(folder, { maps: ['Town01'] });
  await writeTree(folder, {
    'CarlaUE4/Config/DefaultEngine.ini': `;${'x'.repeat(bytes)}\n[/Script/EngineSettings.GameMapsSettings]\nGameDefaultMap=/Game/Gone.Gone\n`,
  });
  expect((await inspect(folder)).verdict).toBe(verdict);
});
