import { buffer, text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { openPackage } from '../../src/index.js';
import { LAYER, release, STORAGES, TOWN_A } from '../references/content.js';

it.each(STORAGES)('reads a file of %s storage by its package path', async (storage) => {
  await using reader = await openPackage(await release(storage));
  const map = reader.entries.find(({ path }) => path.endsWith('/TownA.umap'))!;
  expect(await buffer(reader.read(TOWN_A.toLowerCase()))).toEqual(await buffer(reader.read(map.path)));
  expect(await buffer(reader.read('/Game/Static/Bench.ubulk'))).toHaveLength(20_000);
  expect(await text(reader.read('/Game/Carla/Maps/OpenDrive/TownA.xodr'))).toBe('<OpenDRIVE/>');
  await expect(buffer(reader.read('/Game/Gone'))).rejects.toMatchObject({ code: 'not-found' });
});

it('is closed at the end of its scope, and its graph stays usable', async () => {
  const folder = await release('iostore');
  const { reader, graph } = await (async () => {
    await using reader = await openPackage(folder);
    return { reader, graph: await reader.graph() };
  })();
  await expect(reader.graph()).rejects.toMatchObject({ code: 'usage' });
  expect(graph.chains(LAYER, graph.maps)).toEqual([[TOWN_A, LAYER]]);
});
