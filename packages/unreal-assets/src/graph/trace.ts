import type { Report, WhyReport } from '@carla/report';
import { assetsIn, type RootedGraph } from './rooted-graph.js';

/** How each root leads to an asset, and its direct references both ways. */
export function traceAsset(graph: RootedGraph, asset: string): Omit<WhyReport, keyof Report | 'path'> {
  const chainsFrom = (roots: readonly string[]): string[][] =>
    graph.chains(asset, roots).sort((a, b) => a.length - b.length || (String(a) < String(b) ? -1 : 1));
  const maps = new Set(graph.maps.map((path) => path.toLowerCase()));
  const others = graph.otherRoots.filter((path) => !maps.has(path.toLowerCase()));
  const found = [
    ...chainsFrom(graph.maps).map((chain) => ({ chain, kind: 'map' as const, path: chain[0] })),
    ...chainsFrom(others).map((chain) => ({ chain, kind: 'asset' as const, path: chain[0] })),
    // A folder is one root, however many of its assets lead here.
    ...graph.folders.flatMap((path) => {
      const chain = graph.reach(assetsIn(graph, [path])).chainTo(asset);
      return chain === undefined ? [] : [{ chain, kind: 'folder' as const, path }];
    }),
  ];
  return {
    asset,
    size: graph.get(asset)?.size ?? null,
    chains: found.map(({ chain }) => chain),
    roots: found.map(({ kind, path = asset }) => ({ kind, path })),
    dependents: graph.dependents(asset).sort(),
    dependencies: graph.dependencies(asset).sort(),
  };
}
