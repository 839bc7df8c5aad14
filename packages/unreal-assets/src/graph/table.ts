import { Progress } from '@carla/kit';
import { EdgeList } from './edge-list.js';
import { createGraph, type AssetGraph, type NodeNames } from './graph.js';
import { Names } from './names.js';

/** Assets that are all known and numbered from 0, as a package's are. The graph then keeps no copy of a name. */
export interface AssetTable extends NodeNames {
  readonly sizes: Float64Array;
  /** Calls `add` with the number of each asset that a node refers to, or with its package path if the table lacks it. */
  addReferences(node: number, add: (target: number | string) => void): void;
}

/** Builds the graph of assets that are all known beforehand, which is quicker than a walk. */
export async function graphOfTable(table: AssetTable, signal?: AbortSignal): Promise<AssetGraph> {
  const count = table.sizes.length;
  const missing = new Names();
  const nodeOf = (target: number | string): number =>
    typeof target === 'number' ? target : count + missing.add(target);
  const edges = new EdgeList(count);
  const add = (target: number | string): void => edges.add(nodeOf(target));
  const progress = new Progress({ signal });
  for (let node = 0; node < count; node++) {
    table.addReferences(node, add);
    edges.endNode();
    const pause = progress.advance();
    if (pause) await pause;
  }
  for (let left = missing.paths.length; left > 0; left--) edges.endNode();

  const names: NodeNames = {
    pathOf: (node) => (node < count ? table.pathOf(node) : missing.pathOf(node - count)),
    find: (path) => table.find(path) ?? (missing.find(path) === undefined ? undefined : nodeOf(path)),
  };
  return createGraph(names, table.sizes, edges.finish());
}
