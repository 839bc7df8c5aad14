import { Largest, MOST_NAMED } from '@carla/kit';
import type { SizedPath, SizeReport } from '@carla/report';
import { mapCosts, type RootedGraph } from './rooted-graph.js';

/** What the maps cost, and the largest of the given assets. */
export function measureAssets(
  graph: RootedGraph,
  assets: Iterable<SizedPath>,
): Pick<SizeReport, 'maps' | 'allMaps' | 'assets' | 'isLowerBound'> {
  const largest = new Largest<SizedPath>(MOST_NAMED);
  for (const asset of assets) largest.add(asset);
  return {
    isLowerBound: graph.findings.length > 0,
    maps: mapCosts(graph),
    allMaps: graph.reach(graph.maps).size,
    assets: largest.items(),
  };
}
