import { briefList, counted } from '@carla/kit';
import { option, unproven, warn, type Finding } from '@carla/report';
import { isPlayableMap, mapOfPart } from '@carla/rules';
import { walkReferences, type AssetGraph, type LoadedAsset, type RootedGraph } from '@carla/unreal-assets';
import type { ContentSource } from '../references/mounts.js';
import type { CookRoots } from '../references/roots.js';
import { checkoutGraph, type CheckoutGraph, type GraphOptions } from '../references/walk.js';

/** What a checkout would cook, as a graph. */
export interface CookGraph extends Pick<CheckoutGraph, 'packagePathOf'> {
  graph: RootedGraph;
  notes: string[];
}

export async function readCookGraph(
  source: ContentSource,
  roots: CookRoots,
  options: GraphOptions,
): Promise<CookGraph> {
  const found = await checkoutGraph(source, roots, options);
  const asked = found.roots.maps;
  const graph = await withTiles(found.graph, asked, options.signal);

  const absent = asked.filter((path) => graph.get(path) === undefined);
  const maps = asked.filter((path) => isPlayableMap(path, true) && !absent.includes(path));
  // A definition lists a map's sub-levels too, but they count as a part of that map.
  const ofMaps = graph.reach(maps);
  const otherLevels = asked.filter((path) => !ofMaps.includes(path));
  const { GameDefaultMap: defaultMap = '' } = roots.settings ?? {};
  const isDefaultUnasked = maps.includes(defaultMap) && !roots.maps.includes(defaultMap);
  return {
    packagePathOf: found.packagePathOf,
    graph: {
      ...graph,
      maps,
      otherRoots: [...otherLevels, ...(roots.others ?? []), ...Object.values(roots.settings ?? {})],
      folders: [...(roots.folders ?? [])],
      findings: gapsOf(absent, found.unreadable),
    },
    notes: [
      ...(isDefaultUnasked
        ? [`${defaultMap} counts too: it is the project's default map, which every release holds.`]
        : []),
      ...(source.engine
        ? []
        : [`No engine is known, so its own assets are left out; name it with ${option('engine')}.`]),
    ],
  };
}

/** A large map does not refer to its tiles, but they are a part of what it costs. */
async function withTiles(
  graph: AssetGraph,
  levels: readonly string[],
  signal?: AbortSignal,
): Promise<AssetGraph> {
  const tiles = levels.filter((path) => mapOfPart(path) !== undefined);
  if (tiles.length === 0) return graph;
  const load = (path: string): LoadedAsset | undefined => {
    const asset = graph.get(path);
    const own = levels.includes(path) ? tiles.filter((tile) => mapOfPart(tile) === path) : [];
    return asset && { ...asset, references: [...graph.dependencies(path), ...own] };
  };
  return walkReferences(graph.assets(), load, { signal });
}

function gapsOf(absent: readonly string[], unreadable: CheckoutGraph['unreadable']): Finding[] {
  const fix = 'Run carla-package doctor, which says how to mend the content.';
  const findings: Finding[] = [];
  if (absent.length > 0)
    findings.push(
      warn('references', `The cook is asked for what the content lacks: ${briefList(absent)}`, fix),
    );
  const [first] = unreadable;
  if (first !== undefined) {
    const message = `The references in ${counted(unreadable.length, 'asset')} could not be read, starting with ${first.path}, which ${first.reason}`;
    findings.push(unproven('references', message, fix));
  }
  return findings;
}
