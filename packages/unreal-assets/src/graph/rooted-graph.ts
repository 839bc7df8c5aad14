import { basename } from 'node:path/posix';
import type { Finding, MapCost } from '@carla/report';
import type { AssetGraph } from './graph.js';

/** A graph, with the reasons for which a package or a cook holds its assets. */
export interface RootedGraph extends AssetGraph {
  /** Package paths of the playable maps. */
  maps: string[];
  /** Other assets that are there in their own right, such as the game mode. */
  otherRoots: string[];
  /** Folders that are cooked whole, such as `/Game/Carla/Blueprints`. */
  folders: string[];
  /** What could not be read. With any, references may be lacking, and costs are lower bounds. */
  findings: Finding[];
}

export function assetsIn(graph: AssetGraph, folders: readonly string[]): string[] {
  if (folders.length === 0) return [];
  const prefixes = folders.map((folder) => folder.toLowerCase().replace(/\/*$/, '/'));
  return graph.assets().filter((path) => prefixes.some((prefix) => path.toLowerCase().startsWith(prefix)));
}

/** The roots that are no playable map, with the assets of each folder. */
export function rootsBesideMaps(graph: RootedGraph): string[] {
  const maps = new Set(graph.maps.map((path) => path.toLowerCase()));
  return [...graph.otherRoots, ...assetsIn(graph, graph.folders)].filter(
    (path) => !maps.has(path.toLowerCase()),
  );
}

/** The cost of each playable map, the biggest first. */
export function mapCosts(graph: RootedGraph): MapCost[] {
  return graph
    .costs(graph.maps, rootsBesideMaps(graph))
    .map(({ root, total, exclusive }) => ({ name: basename(root), path: root, total, exclusive }))
    .sort((a, b) => b.total - a.total || (a.path < b.path ? -1 : 1));
}
