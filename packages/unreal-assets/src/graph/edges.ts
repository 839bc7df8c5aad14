/** The edges of numbered nodes, in two flat arrays: node `n` leads to `targets[starts[n]..starts[n + 1]]`. */
export interface Edges {
  starts: Int32Array;
  targets: Int32Array;
}

/** What a breadth-first search found. */
export interface SearchTree {
  /** The nodes that were reached, the nearest first. */
  order: Int32Array;
  /** For each node, the one that it was reached from: itself for a start, else {@link UNREACHED}. */
  parents: Int32Array;
}

export const UNREACHED = -1;

export function neighbours({ starts, targets }: Edges, node: number): Int32Array {
  return targets.subarray(starts[node], starts[node + 1]);
}

export function reversed(edges: Edges): Edges {
  const starts = new Int32Array(edges.starts.length);
  for (const target of edges.targets) starts[target] = (starts[target] ?? 0) + 1;
  for (let node = 1; node < starts.length; node++)
    starts[node] = (starts[node] ?? 0) + (starts[node - 1] ?? 0);
  // Each start now holds its list's end, and falls to its beginning as the list is filled backwards.
  const targets = new Int32Array(edges.targets.length);
  for (let node = starts.length - 2; node >= 0; node--) {
    for (const target of neighbours(edges, node)) {
      const place = (starts[target] ?? 0) - 1;
      starts[target] = place;
      targets[place] = node;
    }
  }
  return { starts, targets };
}

/** @param spent an earlier result on the same edges, which is used up: the search then costs only what it reaches */
export function search({ starts, targets }: Edges, from: readonly number[], spent?: SearchTree): SearchTree {
  const parents = spent?.parents ?? new Int32Array(starts.length - 1).fill(UNREACHED);
  const queue = spent ? new Int32Array(spent.order.buffer) : new Int32Array(parents.length);
  for (const node of spent?.order ?? []) parents[node] = UNREACHED;
  let length = 0;
  const visit = (node: number, parent: number): void => {
    if (parents[node] !== UNREACHED) return;
    parents[node] = parent;
    queue[length++] = node;
  };
  for (const node of from) visit(node, node);
  for (let next = 0; next < length; next++) {
    const node = queue[next] ?? 0;
    const end = starts[node + 1] ?? 0;
    for (let edge = starts[node] ?? 0; edge < end; edge++) visit(targets[edge] ?? 0, node);
  }
  return { order: queue.subarray(0, length), parents };
}

/** The way from a node back to the start that reached it; empty when none did. */
export function wayBack({ parents }: SearchTree, node: number): number[] {
  const way: number[] = [];
  for (let at = node, parent = parents[at] ?? UNREACHED; parent !== UNREACHED;) {
    way.push(at);
    if (parent === at) break;
    at = parent;
    parent = parents[at] ?? UNREACHED;
  }
  return way;
}
