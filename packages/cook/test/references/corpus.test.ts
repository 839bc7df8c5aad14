import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, HAS_CORPUS, type Tree } from '@carla/fixtures';
import { describe, expect, it } from 'vitest';
import { checkoutGraph } from '../../src/references/walk.js';
import { project, verdictOf } from './support.js';

const at = (path: string) => join(CORPUS, 'assets', path);
const link = (path: string) => ({ link: at(path) });
const everything = { maps: [], folders: ['/Game'] };

describe.skipIf(!HAS_CORPUS)('real content', () => {
  it.each([
    ['UE426', '4.26'],
    ['UE55', '5.5'],
  ])('finds nothing wrong in the complete folder %s, with its cycles', async (folder, engine) => {
    const source = await project({ Content: link(`uasset-rs/${folder}`) }, engine);
    const verdict = await verdictOf(source, everything);
    expect(verdict[0]).toMatch(/^pass 9 assets/);
    expect(verdict.join('\n')).not.toMatch(/^(fail|warn|note)/m);

    const { graph } = await checkoutGraph(source, everything);
    expect(graph.dependencies('/Game/SimpleRefs/SimpleRefsRoot')).toContain(
      '/Game/SimpleRefs/SimpleRefsSoftRef',
    );
    const cycle = ['A', 'B', 'C'].map((end) => `/Game/IndirectCycle/IndirectCycle${end}`);
    expect(graph.reach(cycle.slice(0, 1)).assets().sort()).toEqual(cycle);
  });

  it('finds no flaw in any file that an editor saved', async () => {
    const source = await project({ Content: link('.') }, '5.8');
    const { graph, unreadable } = await checkoutGraph(source, everything);
    const verdict = await verdictOf(source, {
      maps: [],
      others: graph.assets().filter((path) => !path.includes('/cooked-')),
    });
    expect(unreadable.filter(({ path }) => !path.includes('/cooked-'))).toEqual([]);
    expect(verdict.filter((line) => !/not exist|not checked/.test(line))).toEqual([]);
  });

  it.each(['UE427', 'UE50'])('refuses what %s saved in a 4.26 project', async (folder) => {
    const source = await project({ Content: link(`uasset-rs/${folder}`) });
    expect((await verdictOf(source, everything))[0]).toMatch(
      /^fail .*SimpleRefsRoot was saved by a newer engine/,
    );
  });

  it("only warns of what CARLA's own blueprints and plug-ins lack, and follows their redirector", async () => {
    const source = await project({
      Content: link('carla-ue4/Content'),
      'Plugins/CarlaTools/CarlaTools.uplugin': '{}',
      'Plugins/CarlaTools/Content': link('carla-ue5/Plugins/CarlaTools/Content'),
    });
    const verdict = await verdictOf(source, { maps: [], folders: ['/Game', '/CarlaTools'] });
    expect(new Set(verdict.map((line) => line.split(' ')[0]))).toEqual(new Set(['warn', 'skip']));
    expect(verdict.length).toBeLessThan(10);

    const redirector = '/Game/Carla/Blueprints/Vehicles/AudiA2/Vh_Car_AudiA2_PhysicsAsset';
    expect(await verdictOf(source, { maps: [], others: [redirector] })).toEqual([
      expect.stringMatching(/^warn .*PhysicsAsset → \S+\/Phys_SK_Audi_A2$/),
    ]);
  });

  describe('the 5.8 map', () => {
    const GRID = '/ALS/ALSExtras/Levels/L_Als_Grid';
    const file = 'ALSExtras/Levels/L_Als_Grid.umap';
    const plugin = (map: Tree[string]) =>
      project(
        {
          'Plugins/ALS/ALS.uplugin': '{}',
          [`Plugins/ALS/Content/${file}`]: map,
          'Plugins/ALS/Content/ALSExtras/Environment': link('als/Content/ALSExtras/Environment'),
          'Plugins/ALS/Content/__ExternalActors__': link('als/Content/__ExternalActors__'),
          'Plugins/ALS/Content/__ExternalObjects__': link('als/Content/__ExternalObjects__'),
        },
        '5.8',
      );

    it('reaches all its external packages, which find their objects in it', async () => {
      const source = await plugin(link(`als/Content/${file}`));
      const { graph } = await checkoutGraph(source, { maps: [GRID] });
      expect(graph.assets().filter((path) => path.includes('/__External'))).toHaveLength(7);
      expect((await verdictOf(source, { maps: [GRID] })).join('\n')).not.toMatch(/^fail/m);
    });

    it('fails once an object that they import has another name', async () => {
      const text = readFileSync(at(`als/Content/${file}`), 'latin1');
      const source = await plugin(
        Buffer.from(text.replace('\0PersistentLevel\0', '\0PersistentLevex\0'), 'latin1'),
      );
      expect((await verdictOf(source, { maps: [GRID] }))[0]).toMatch(
        /^fail \S+L_Als_Grid lacks .* that 7 of its external actors import, such as Level L_Als_Grid\.PersistentLevel/,
      );
    });
  });
});
