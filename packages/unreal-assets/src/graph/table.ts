import { EdgeList } from './edges.js';
import { createGraph, MISSING, type AssetGraph, type NodeNames } from './graph.js';
import { Names } from './names.js';
import { Turns } from './turns.js';

/** Assets that are all known and numbered from 0, as a package's are. The graph then keeps no copy of a name. */
export interface AssetTable extends NodeNames {
  readonly sizes: Float64Array;
  /** Numbers of the table's assets, and the package paths of those that it lacks. */
  referencesOf(node: number): readonly (number | string)[];
}

export async function graphOfTable(table: AssetTable, signal?: AbortSignal): Promise<AssetGraph> {
  const count = table.sizes.length;
  const missing = new Names();
  const nodeOf = (target: number | string): number =>
    typeof target === 'number' ? target : count + missing.add(target);
  const edges = new EdgeList();
  const turns = new Turns(signal);
  for (let node = 0; node < count; node++) {
    edges.addNode(table.referencesOf(node).map(nodeOf));
    if (turns.isOver) await turns.next();
  }
  for (let left = missing.paths.length; left > 0; left--) edges.addNode([]);

  const sizes = new Float64Array(count + missing.paths.length).fill(MISSING);
  sizes.set(table.sizes);
  const names: NodeNames = {
    pathOf: (node) => (node < count ? table.pathOf(node) : missing.pathOf(node - count)),
    find: (path) => table.find(path) ?? (missing.find(path) === undefined ? undefined : nodeOf(path)),
  };
  return createGraph(names, sizes, edges.finish());
}
