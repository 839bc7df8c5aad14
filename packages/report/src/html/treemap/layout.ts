import { printable } from '@carla/kit';
import { hierarchy, treemap, treemapSquarify, type HierarchyRectangularNode } from 'd3-hierarchy';
import prettyBytes from 'pretty-bytes';
import type { Item } from './tree.js';

/** The units of every box. The page scales them to its own width. */
export const CANVAS = { width: 800, height: 480 };

const HEADING = 24;
const MIN_PREVIEW_AREA = 30;
/** A folder shows what it holds when it has this share of the view. */
const MIN_OPEN_SHARE = 0.04;
const MAX_OPEN_DEPTH = 5;
const CHAIN_END = 6;

/** Left, top, width and height on the canvas. */
type Box = [number, number, number, number];

/** An item deeper in the view, with the child indexes that lead to it. Parents come first. */
type Preview = [Box, route: number[]];

/** What the page knows of an item. The keys are short because there can be a great many. */
export interface Tile {
  /** Name. */
  n: string;
  /** Size, in words. */
  s: string;
  /** Share of its folder, in percent. */
  p: number;
  /** The kind that most of its bytes are. */
  k: number;
  /** Box when its folder fills the canvas. */
  b?: Box;
  /** What shows inside its children when it fills the canvas. */
  v?: Preview[];
  /** Index of its container. */
  i?: number;
  /** An asset's chain, as indexes of `assets`; -n stands for n steps left out. Empty when none was found. */
  a?: number[];
  /** Number of files. */
  f?: number;
  /** 1 for a group, whose name is no part of a path. */
  g?: 1;
  /** Children. */
  c?: Tile[];
}

/** All that the page's script is given. */
export interface Layout {
  root: Tile;
  containers: string[];
  assets: string[];
}

/** Lays out the view of every folder, so that the page needs no layout code. */
export function layOut(root: Item, chainTo?: (file: string) => string[] | undefined): Layout {
  const [containers, assets] = [new Map<string, number>(), new Map<string, number>()];

  function toTile(item: Item, folderSize: number): Tile {
    const { name, path, size, kinds, container, children } = item;
    const tile: Tile = {
      n: printable(name),
      s: prettyBytes(size),
      p: folderSize === 0 ? 0 : Math.round((size / folderSize) * 1000) / 10,
      k: kinds.indexOf(Math.max(...kinds)),
      ...(item.isGroup && { g: 1 }),
    };
    if (container !== undefined) tile.i = indexIn(containers, container);
    const chain = path === undefined ? undefined : chainTo?.(path);
    if (chain !== undefined)
      tile.a = shortened(chain).map((step) => (typeof step === 'number' ? -step : indexIn(assets, step)));
    if (children === undefined) return tile;
    const tiles = children.map((child) => toTile(child, size));
    return { ...tile, f: item.files, c: tiles, v: place(item, tiles) };
  }

  return {
    root: toTile(root, root.size),
    containers: Array.from(containers.keys(), printable),
    assets: Array.from(assets.keys(), printable),
  };
}

function indexIn(names: Map<string, number>, name: string): number {
  const index = names.get(name) ?? names.size;
  names.set(name, index);
  return index;
}

/** The two ends of a long chain, with the number of steps between them. */
function shortened(chain: string[]): (string | number)[] {
  const between = chain.length - 2 * CHAIN_END;
  return between < 2 ? chain : [...chain.slice(0, CHAIN_END), between, ...chain.slice(-CHAIN_END)];
}

const arrange = treemap<Item>()
  .tile(treemapSquarify.ratio(1.3))
  .size([CANVAS.width, CANVAS.height])
  .round(true)
  .paddingInner(({ depth }) => (depth === 0 ? 3 : 1))
  .paddingOuter(({ depth }) => (depth === 0 ? 0 : 3))
  .paddingTop(({ depth }) => (depth === 0 ? 0 : HEADING));

/** Gives the children their boxes, and returns those of the items that show inside them. */
function place(folder: Item, tiles: Tile[]): Preview[] {
  const opened = new Set<Item>();
  (function open(item: Item, depth: number): void {
    if (depth > MAX_OPEN_DEPTH || item.size < folder.size * MIN_OPEN_SHARE) return;
    opened.add(item);
    for (const child of item.children ?? []) open(child, depth + 1);
  })(folder, 0);
  const childrenOf = (item: Item): Item[] | undefined => (opened.has(item) ? item.children : undefined);
  const view = arrange(hierarchy(folder, childrenOf).sum((item) => (childrenOf(item) ? 0 : item.size)));
  tiles.forEach((tile, index) => (tile.b = boxOf(view.children?.[index], 1)));
  return (view.children ?? []).flatMap((node, index) => previewsIn(node, [index]));
}

function previewsIn({ children = [] }: HierarchyRectangularNode<Item>, route: number[]): Preview[] {
  return children.flatMap((node, index) => {
    const box = boxOf(node, MIN_PREVIEW_AREA);
    return box === undefined ? [] : [[box, [...route, index]], ...previewsIn(node, [...route, index])];
  });
}

function boxOf(node: HierarchyRectangularNode<Item> | undefined, minArea: number): Box | undefined {
  if (node === undefined) return undefined;
  const [width, height] = [node.x1 - node.x0, node.y1 - node.y0];
  return width * height >= minArea ? [node.x0, node.y0, width, height] : undefined;
}
