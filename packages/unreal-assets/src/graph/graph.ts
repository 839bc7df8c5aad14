import { neighbours, reversed, search, UNREACHED, wayBack, type Edges } from './edges.js';

/** What one root costs, in bytes. */
export interface Cost {
  root: string;
  /** Everything that it reaches, itself included, each asset once. */
  total: number;
  /** The part of that which no other root reaches: what leaving it out would save. */
  exclusive: number;
}

/** Everything that some roots lead to. */
export interface Reach {
  /** The bytes of those assets, each once. */
  readonly size: number;
  /** The assets that exist, the nearest first. */
  assets(): string[];
  /** Whether a root is, or leads to, this path. It may be a missing one. */
  includes(path: string): boolean;
  /** The shortest chain from any of the roots, with both its ends; undefined when there is none. */
  chainTo(path: string): string[] | undefined;
}

/** Assets and the references between them. Package paths are matched without regard to letter case. */
export interface AssetGraph {
  /** The package paths of the assets that exist. */
  assets(): string[];
  /** The package paths that a root or a reference names, but that do not exist. */
  missing(): string[];
  /** An asset that exists, with its path as its source spells it. */
  get(path: string): { path: string; size: number } | undefined;
  /** What this asset refers to directly, missing assets included. */
  dependencies(path: string): string[];
  /** The assets that refer directly to this path. */
  dependents(path: string): string[];
  /** For each of the roots that leads to the path, the shortest chain from it, with both its ends. */
  chains(path: string, roots: readonly string[]): string[][];
  /** One search, to ask about many assets. */
  reach(roots: readonly string[]): Reach;
  /** The cost of each root. What `otherRoots` reach is exclusive to none. */
  costs(roots: readonly string[], otherRoots?: readonly string[]): Cost[];
}

/** The size of an asset that does not exist. */
export const MISSING = -1;

/** The package paths of numbered nodes. */
export interface NodeNames {
  pathOf(node: number): string;
  /** In any letter case. */
  find(path: string): number | undefined;
}

/** @param sizes by node. Those past its end are missing too. */
export function createGraph(names: NodeNames, sizes: Float64Array, edges: Edges): AssetGraph {
  const count = edges.starts.length - 1;
  let backwards: Edges | undefined;
  const incoming = (): Edges => (backwards ??= reversed(edges));
  const pathOf = (node: number): string => names.pathOf(node);
  const exists = (node: number): boolean => (sizes[node] ?? MISSING) !== MISSING;
  const everyNode = (): Int32Array => new Int32Array(count).map((_, node) => node);
  const nodesOf = (paths: readonly string[]): number[] => paths.flatMap((path) => names.find(path) ?? []);
  const bytesOf = (nodes: Int32Array): number =>
    nodes.reduce((sum, node) => sum + Math.max(sizes[node] ?? 0, 0), 0);
  const beside = (along: Edges, path: string): string[] =>
    nodesOf([path]).flatMap((node) => Array.from(neighbours(along, node), pathOf));

  return {
    assets: () => Array.from(everyNode().filter(exists), pathOf),
    missing: () =>
      Array.from(
        everyNode().filter((node) => !exists(node)),
        pathOf,
      ),
    get(path) {
      const node = names.find(path);
      return node === undefined || !exists(node) ? undefined : { path: pathOf(node), size: sizes[node] ?? 0 };
    },
    dependencies: (path) => beside(edges, path),
    dependents: (path) => beside(incoming(), path),
    chains(path, roots) {
      const towardsPath = search(incoming(), nodesOf([path]));
      return [...new Set(nodesOf(roots))]
        .map((root) => wayBack(towardsPath, root).map(pathOf))
        .filter((chain) => chain.length > 0);
    },
    reach(roots) {
      const tree = search(edges, nodesOf(roots));
      const includes = (path: string): boolean =>
        (tree.parents[names.find(path) ?? -1] ?? UNREACHED) !== UNREACHED;
      return {
        size: bytesOf(tree.order),
        assets: () => Array.from(tree.order.filter(exists), pathOf),
        includes,
        chainTo: (path) =>
          includes(path)
            ? wayBack(tree, names.find(path) ?? -1)
                .reverse()
                .map(pathOf)
            : undefined,
      };
    },
    costs(roots, otherRoots = []) {
      const [unowned, shared] = [-1, -2];
      const owners = new Int32Array(count).fill(unowned);
      let tree = search(edges, nodesOf(otherRoots));
      for (const node of tree.order) owners[node] = shared;
      const costs = roots.map((root, index) => {
        const { order } = (tree = search(edges, nodesOf([root]), tree));
        for (const node of order) owners[node] = owners[node] === unowned ? index : shared;
        return { root, total: bytesOf(order), exclusive: 0 };
      });
      owners.forEach((owner, node) => {
        const cost = owner < 0 ? undefined : costs[owner];
        if (cost && exists(node)) cost.exclusive += sizes[node] ?? 0;
      });
      return costs;
    },
  };
}
