import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { walkReferences } from '../../src/graph/index.js';

type Content = Record<string, [size: number, ...references: string[]]>;

const loaderOf = (content: Content) => (wanted: string) => {
  const path = Object.keys(content).find((each) => each.toLowerCase() === wanted.toLowerCase());
  if (path === undefined) return undefined;
  const [size, ...references] = content[path]!;
  return { path, size, references };
};

const content: Content = {
  TownA: [1, 'House', 'tree', 'Gone', 'House', 'TownA'],
  TownB: [2, 'Park'],
  Park: [4, 'Tree'],
  House: [8, 'Door'],
  Door: [16, 'House', 'Wood'],
  Tree: [32, 'Wood'],
  Wood: [64],
  GameMode: [128, 'Park'],
  Stray: [256, 'Wood'],
};
const walk = () => walkReferences(['TownA', 'TownB', 'GameMode'], loaderOf(content));

describe('the reference graph', () => {
  it('loads what the roots lead to, once each, through cycles and in any letter case', async () => {
    const asked: string[] = [];
    const graph = await walkReferences(
      ['TownA', 'towna'],
      (path) => (asked.push(path), loaderOf(content)(path)),
    );
    expect(asked).toEqual(['TownA', 'House', 'tree', 'Gone', 'Door', 'Wood']);
    expect(graph.assets()).toEqual(['TownA', 'House', 'Tree', 'Door', 'Wood']);
    expect(graph.missing()).toEqual(['Gone']);
    expect([graph.get('TREE'), graph.get('Gone'), graph.get('Stray')]).toEqual([
      { path: 'Tree', size: 32 },
      undefined,
      undefined,
    ]);
  });

  it('gives direct references both ways', async () => {
    const graph = await walk();
    expect(graph.dependencies('TownA')).toEqual(['House', 'Tree', 'Gone']);
    expect(graph.dependents('Wood').sort()).toEqual(['Door', 'Tree']);
    expect(graph.dependents('Gone')).toEqual(['TownA']);
    expect([graph.dependents('Unknown'), graph.dependencies('Unknown')]).toEqual([[], []]);
  });

  it('gives the shortest chain from each root that has one', async () => {
    const graph = await walk();
    expect(graph.chains('Wood', ['TownA', 'TownB'])).toEqual([
      ['TownA', 'Tree', 'Wood'],
      ['TownB', 'Park', 'Tree', 'Wood'],
    ]);
    expect(graph.chains('TownB', ['TownA', 'TownB'])).toEqual([['TownB']]);
    const reach = graph.reach(['TownB', 'TownA']);
    expect(reach.chainTo('Gone')).toEqual(['TownA', 'Gone']);
    expect([reach.chainTo('GameMode'), reach.chainTo('Unknown')]).toEqual([undefined, undefined]);
    expect(reach.size).toBe(127);
  });

  it('counts as exclusive only what no other root reaches', async () => {
    const graph = await walk();
    expect(graph.costs(['TownA', 'TownB'])).toEqual([
      { root: 'TownA', total: 121, exclusive: 25 },
      { root: 'TownB', total: 102, exclusive: 6 },
    ]);
    expect(graph.costs(['TownA', 'TownB'], ['GameMode'])[1]?.exclusive).toBe(2);
  });

  it('agrees with a naive search on random graphs', async () => {
    const nodes = fc.array(fc.array(fc.nat(13), { maxLength: 3 }), { minLength: 3, maxLength: 12 });
    const property = fc.asyncProperty(nodes, async (lists) => {
      const random: Content = Object.fromEntries(lists.map((to, n) => [n, [2 ** n, ...to.map(String)]]));
      const distances = (roots: string[]) => {
        const found = new Map(roots.map((root) => [root, 1]));
        for (const [node, length] of found)
          for (const next of lists[Number(node)] ?? [])
            if (!found.has(`${next}`)) found.set(`${next}`, length + 1);
        return found;
      };
      const bytes = (roots: string[]) =>
        [...distances(roots).keys()].reduce((sum, node) => sum + (random[node]?.[0] ?? 0), 0);
      const roots = ['0', '1', '2'];
      const graph = await walkReferences(roots, loaderOf(random), { concurrency: 2 });
      for (const { root, total, exclusive } of graph.costs(roots)) {
        expect(total).toBe(bytes([root]));
        expect(exclusive).toBe(bytes(roots) - bytes(roots.filter((other) => other !== root)));
        for (const [node, length] of distances([root])) {
          for (const chain of [graph.chains(node, [root])[0]!, graph.reach([root]).chainTo(node)!]) {
            expect([chain[0], chain.at(-1), chain.length]).toEqual([root, node, length]);
            chain.slice(1).forEach((next, step) => expect(random[chain[step]!]).toContain(next));
          }
        }
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 60 });
  });

  it('follows a chain deeper than the call stack', async () => {
    const graph = await walkReferences(['0'], (path) => ({
      size: 1,
      references: path === '30000' ? [] : [String(Number(path) + 1)],
    }));
    expect(graph.chains('30000', ['0'])[0]).toHaveLength(30_001);
  });

  it('reports progress and can be cancelled while a source never waits', async () => {
    const stop = new AbortController();
    const endless = walkReferences(['0'], (path) => ({ size: 1, references: [String(Number(path) + 1)] }), {
      signal: stop.signal,
      onProgress: () => setImmediate(() => stop.abort()),
    });
    await expect(endless).rejects.toMatchObject({ code: 'cancelled' });
  });

  it("throws a load's error once the other loads have ended", async () => {
    let ended = false;
    const failing = walkReferences(['bad', 'slow'], async (path) => {
      if (path === 'bad') throw new Error('unreadable');
      ended = await sleep(5, true);
      return undefined;
    });
    await expect(failing).rejects.toThrow('unreadable');
    expect(ended).toBe(true);
  });
});
