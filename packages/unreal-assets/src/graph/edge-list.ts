import type { Edges } from './edges.js';

/** Room for this many edges of each expected node. Pages that are never written take no memory. */
const USUAL_EDGES = 8;

/** Collects the edges of node 0, then those of node 1, and so on, without an object for any. */
export class EdgeList {
  private nodes = 0;
  private edges = 0;
  private starts: Int32Array;
  private targets: Int32Array;
  /** For each target, one more than the last node that led to it. */
  private seenBy: Int32Array;

  constructor(expectedNodes: number) {
    this.starts = new Int32Array(expectedNodes + 1);
    this.targets = new Int32Array(USUAL_EDGES * expectedNodes);
    this.seenBy = new Int32Array(expectedNodes);
  }

  /** Repeats, and an edge from the node to itself, are left out. */
  add(target: number): void {
    if (target === this.nodes || this.seenBy[target] === this.nodes + 1) return;
    this.seenBy = put(this.seenBy, target, this.nodes + 1);
    this.targets = put(this.targets, this.edges++, target);
  }

  endNode(): void {
    this.starts = put(this.starts, ++this.nodes, this.edges);
  }

  finish(): Edges {
    return { starts: this.starts.subarray(0, this.nodes + 1), targets: this.targets.subarray(0, this.edges) };
  }
}

/** Sets an item, in a larger copy when there is no room for it. */
function put(items: Int32Array, at: number, value: number): Int32Array {
  const room = at < items.length ? items : new Int32Array(2 * (at + 1));
  if (room !== items) room.set(items);
  room[at] = value;
  return room;
}
