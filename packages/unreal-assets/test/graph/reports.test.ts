import { FolderTotals } from '@carla/kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findAsset } from '../../src/graph/find-asset.js';
import { walkReferences } from '../../src/graph/index.js';
import { mapCosts } from '../../src/graph/rooted-graph.js';
import { graphOfTable } from '../../src/graph/table.js';
import { traceAsset } from '../../src/graph/trace.js';

const CONTENT: Record<string, string[]> = {
  '/Game/Maps/Town': ['/Game/Static/Tree', '/Game/Static/Gone', '/Game/Static/House'],
  '/Game/Mode': ['/Game/Cars/Audi'],
  '/Game/Cars/Audi': ['/Game/Cars/Wheel'],
  '/Game/Cars/Wheel': ['/Carla/Rubber'],
  '/Game/Cars/Spare/Wheel': [],
  '/Game/CarsOld/Cart': ['/Game/Static/House'],
  '/Game/Static/Tree': ['/Carla/Rubber'],
  '/Game/Static/House': [],
  '/Game/Rubber': [],
  '/Carla/Rubber': [],
};
const graph = {
  ...(await walkReferences(
    Object.keys(CONTENT),
    (path) => CONTENT[path] && { size: 1, references: CONTENT[path] },
  )),
  maps: ['/Game/Maps/Town'],
  otherRoots: ['/Game/Mode', '/game/maps/town'],
  folders: ['/Game/Cars'],
  findings: [],
};

describe('finding the asset that someone means', () => {
  const find = (written: string) => findAsset(graph, written, { where: 'It' });

  it.each([
    ['/game/static/TREE', '/Game/Static/Tree'],
    [' Tree ', '/Game/Static/Tree'],
    ['/Game/Static/Tree.Tree', '/Game/Static/Tree'],
    ["/Script/Engine.Blueprint'/Game/Mode.Mode_C'", '/Game/Mode'],
    ['Tree.m.ubulk', '/Game/Static/Tree'],
    ['Spare/Wheel', '/Game/Cars/Spare/Wheel'],
    ['C:\\Content\\CarlaUE4\\Content\\Cars\\Wheel.uexp', '/Game/Cars/Wheel'],
    ['Content/Rubber.uasset', '/Game/Rubber'],
    ['CarlaUE4/Plugins/Carla/Content/Rubber.uasset', '/Carla/Rubber'],
    ['gone', '/Game/Static/Gone'],
    ['/Game/Static/Gone', '/Game/Static/Gone'],
  ])('%s is %s', (written, path) => expect(find(written)).toBe(path));

  it.each([
    ['Wheel', 'usage', '/Game/Cars/Spare/Wheel, /Game/Cars/Wheel'],
    ['Huose', 'not-found', 'Did you mean /Game/Static/House'],
    ['/Game/Elsewhere/Tree', 'not-found', 'Did you mean /Game/Static/Tree?'],
    ['Town.xodr', 'not-found', 'Give a package path'],
    ['', 'not-found', 'Give a package path'],
  ])('%s is refused', (written, code, fix) => {
    expect(() => find(written)).toThrow(expect.objectContaining({ code, fix: expect.stringContaining(fix) }));
  });
});

it('gives one chain for each map, each other root and each folder', () => {
  expect(traceAsset(graph, '/Carla/Rubber')).toMatchObject({
    chains: [
      ['/Game/Maps/Town', '/Game/Static/Tree', '/Carla/Rubber'],
      ['/Game/Mode', '/Game/Cars/Audi', '/Game/Cars/Wheel', '/Carla/Rubber'],
      ['/Game/Cars/Wheel', '/Carla/Rubber'],
    ],
    roots: [{ kind: 'map' }, { kind: 'asset' }, { kind: 'folder', path: '/Game/Cars' }],
    dependents: ['/Game/Cars/Wheel', '/Game/Static/Tree'],
  });
  expect(traceAsset(graph, '/Game/Static/Gone')).toMatchObject({ size: null, roots: [{ kind: 'map' }] });
});

it('keeps what is exclusive to the default map, and to a map in an always-cooked folder', () => {
  const cost = [{ name: 'Town', path: '/Game/Maps/Town', total: 4, exclusive: 3 }];
  expect(mapCosts(graph)).toEqual(cost);
  expect(mapCosts({ ...graph, folders: ['/Game/Cars/', '/Game/Maps'] })).toEqual(cost);
});

it('makes the same graph from a numbered table', async () => {
  const paths = Object.keys(CONTENT);
  const find = (path: string) => (paths.includes(path) ? paths.indexOf(path) : undefined);
  const fromTable = await graphOfTable({
    sizes: new Float64Array(paths.length).fill(1),
    pathOf: (node) => paths[node]!,
    find,
    addReferences: (node, add) => CONTENT[paths[node]!]!.forEach((path) => add(find(path) ?? path)),
  });
  expect([fromTable.assets(), fromTable.missing()]).toEqual([graph.assets(), graph.missing()]);
  for (const path of [...paths, '/Game/Static/Gone'])
    expect(traceAsset({ ...graph, ...fromTable }, path)).toEqual(traceAsset(graph, path));
});

describe('folders', () => {
  const totalsOf = (files: [string, number][]) => {
    const totals = new FolderTotals();
    for (const [path, size] of files) totals.add(path, size);
    return totals;
  };

  it('go deeper where the bytes are', () => {
    const totals = totalsOf([
      ['/Game/Static/Building/A/x', 9],
      ['/Game/Static/Building/B/x', 9],
      ['/Game/Static/Building/x', 9],
      ['/Game/Static/Tree/x', 60],
      ['/Game/x', 8],
      ['Engine/Content/Fonts/x', 4],
      ['VERSION', 1],
    ]);
    expect(totals.largest()).toEqual([
      { path: '/Game/Static/Tree', size: 60 },
      { path: '/Game/Static/Building', size: 27 },
      { path: '/Game/*', size: 8 },
      { path: 'Engine', size: 4 },
      { path: '*', size: 1 },
    ]);
  });

  it('always add up to the total', () => {
    const path = fc.array(fc.constantFrom('a', 'b', '', '*'), { maxLength: 40, size: 'small' });
    const files = fc.array(
      fc.tuple(
        path.map((steps) => steps.join('/')),
        fc.nat(99),
      ),
    );
    fc.assert(
      fc.property(files, (some) => {
        const sum = (sizes: number[]) => sizes.reduce((a, b) => a + b, 0);
        const rows = totalsOf(some).largest();
        return sum(rows.map(({ size }) => size)) === sum(some.map(([, size]) => size));
      }),
      { seed: 12, numRuns: 300 },
    );
  });
});
