import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { loadOodleDecoder, openPackage, size, why } from '../../src/index.js';
import { scratch } from '../support.js';

const MAPS = '/Game/Fixtures/Maps';
const containers = (variant: string) => join(CORPUS, 'ue5.8/IoStore/Tagged', variant);

describe.skipIf(!HAS_CORPUS)('engine-made content', () => {
  it('a cooked UE4 map costs its sub-levels', async () => {
    const folder = scratch('Release');
    cpSync(join(CORPUS, 'assets/cooked-ue4'), join(folder, 'CarlaUE4'), { recursive: true });
    const demo = join(folder, 'CarlaUE4/Content/Maps/Demo');
    const bytes = readdirSync(demo).reduce((sum, name) => sum + statSync(join(demo, name)).size, 0);

    await using reader = await openPackage(folder);
    const graph = await reader.graph();
    const map = '/Game/Maps/Demo/Demo_IAIKitchen';
    expect(graph.dependencies(map).filter((path) => graph.get(path))).toHaveLength(5);
    expect([graph.maps, graph.reach([map]).size]).toEqual([[map], bytes]);
    expect((await why('SL_Demo_Lights', folder)).chains).toEqual([[map, '/Game/Maps/Demo/SL_Demo_Lights']]);
    expect((await why('LinkMesh', folder)).asset).toBe('/URoboSim/LinkMesh');
  });

  it('5.8 maps that import nothing cost their sub-level and their cell', async () => {
    const report = await size(containers('Zlib'));
    const costs = Object.fromEntries(report.maps.map(({ name, total }) => [name, total]));
    expect(report.isLowerBound).toBe(false);
    // The sub-level holds a mesh, which with its materials is the third part.
    expect(costs).toMatchObject({ Empty: 2260, Streaming: 5225 + 3322 + 7262 });
    expect(costs.WorldPartition).toBeGreaterThanOrEqual(8382 + 3655);
    expect((await why('Streaming_Sublevel', containers('Zlib'))).chains).toEqual([
      [`${MAPS}/Streaming`, `${MAPS}/Streaming_Sublevel`],
    ]);
    expect((await why('1WD4NAK7SVY0JF8AXYPOSA7U8', containers('Zlib'))).roots).toEqual([
      { kind: 'map', path: `${MAPS}/WorldPartition` },
    ]);
  });

  it('Oodle containers give lower bounds without a decoder, and the same costs with one', async (test) => {
    const [exact, without] = [await size(containers('Zlib')), await size(containers('Oodle'))];
    const streaming = (report: typeof exact) => report.maps.find(({ name }) => name === 'Streaming')!.total;
    expect(without).toMatchObject({ isLowerBound: true, total: exact.total });
    expect(streaming(without)).toBeLessThan(streaming(exact));

    const decoder = (await loadOodleDecoder()) ?? test.skip('needs ooz-wasm');
    test.onTestFinished(() => decoder.close());
    const decoded = await size(containers('OodlePartitioned'), { decoder });
    expect(decoded).toMatchObject({ isLowerBound: false, maps: exact.maps });
  });

  it('the packages of a 5.8 pak import what their IoStore twins do', async () => {
    await using pak = await openPackage(join(CORPUS, 'ue5.8/LegacyPak/Tagged/Zlib'));
    await using zen = await openPackage(containers('Zlib'));
    const [classic, twin] = [await pak.graph(), await zen.graph()];
    const imported = classic.assets().flatMap((asset) => {
      const imports = classic.dependencies(asset).filter((path) => twin.get(path));
      expect(imports).toEqual(expect.arrayContaining(twin.dependencies(asset)));
      return twin.dependencies(asset);
    });
    expect([classic.assets().length, classic.findings]).toEqual([5, []]);
    expect(imported.length).toBeGreaterThan(0);
  });
});
