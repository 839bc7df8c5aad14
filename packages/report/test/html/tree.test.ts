import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_TILES, takeCensus } from '../../src/html/treemap/census.js';
import { CANVAS, layOut } from '../../src/html/treemap/layout.js';
import { buildTree as foldTree } from '../../src/html/treemap/tree.js';

const buildTree = (entries, most = MOST_TILES) => foldTree(takeCensus(entries), most);
const leaves = (item) => item.children?.flatMap(leaves) ?? [item];
const widest = (item) => Math.max(item.children?.length ?? 0, ...(item.children ?? []).map(widest));

test('a container counts once: as its files when they are listed, else as itself', () => {
  const tree = buildTree([
    { path: 'Paks/a.utoc', size: 1 },
    { path: 'Paks/a.ucas', size: 900 },
    { path: 'Paks/a.pak', size: 70 },
    { path: 'Paks/global.ucas', size: 5 },
    { path: 'Game/T.ubulk', size: 1000, container: 'Paks/a.utoc' },
  ]);
  expect(leaves(tree).map(({ name }) => name)).toEqual(['T.ubulk', 'a.pak', 'global.ucas']);
  expect(tree.size).toBe(1075);
});

test('a chain of lone folders is one step, however long', () => {
  const tree = buildTree([
    { path: 'a/b/c/x', size: 2 },
    { path: `${'d/'.repeat(20_000)}y`, size: 1 },
  ]);
  expect(tree.children[0].name).toBe('a/b/c');
  expect(tree.files).toBe(2);
});

test('a crowded folder is grouped without losing a file', () => {
  const tree = buildTree(Array.from({ length: 5000 }, (_, n) => ({ path: `f${n}`, size: n })));
  expect(widest(tree)).toBeLessThanOrEqual(100);
  expect(leaves(tree).map(({ size }) => size)).toEqual(Array.from({ length: 5000 }, (_, n) => 4999 - n));
});

test('small files and folders are folded into one tile, which keeps their bytes and number', () => {
  const entries = Object.entries({ 'a/big': 90, 'a/x': 3, 'a/y': 2, 'a/b/z': 1, 'c/w': 4 });
  const tree = buildTree(
    entries.map(([path, size]) => ({ path, size })),
    2,
  );
  expect(leaves(tree)).toMatchObject([
    { name: 'big', size: 90 },
    { name: '3 smaller files', size: 6, files: 3 },
    { name: '1 smaller file', size: 4 },
  ]);
});

test('areas follow sizes', () => {
  const [big, small] = layOut(buildTree([3, 1].map((size) => ({ path: `f${size}`, size })))).root.c;
  expect((big.b[2] * big.b[3]) / (small.b[2] * small.b[3])).toBeCloseTo(3, 1);
});

test('any listing keeps its total and stays on the canvas', () => {
  const path = fc.array(fc.constantFrom('a', 'b', '', '__proto__', 'x.umap'), { maxLength: 4 });
  const entry = fc.record({ path: path.map((parts) => parts.join('/')), size: fc.nat(1000) });
  const boxes = (tile) =>
    [tile.b, ...(tile.v ?? []).map(([box]) => box), ...(tile.c ?? []).flatMap(boxes)].filter(Boolean);
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 40 }), fc.nat(60), (entries, most) => {
      const tree = buildTree(entries, most);
      expect(tree.files).toBe(entries.length);
      expect(tree.size).toBe(entries.reduce((sum, { size }) => sum + size, 0));
      return boxes(layOut(tree).root).every(
        ([x, y, width, height]) =>
          x >= 0 && y >= 0 && x + width <= CANVAS.width && y + height <= CANVAS.height,
      );
    }),
    { seed: 1 },
  );
});
