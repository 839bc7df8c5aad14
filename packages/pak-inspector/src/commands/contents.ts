import type { InspectReport, ListedEntry } from '@carla/report';
import type { PageCosts } from '@carla/report/html';
import { mapCosts, rootsBesideMaps } from '@carla/unreal-assets';
import { readPackageGraph } from '../references/package-graph.js';
import { countedEntries } from '../view/sizes.js';
import { inspectThen, type InspectOptions } from './inspect.js';

/** A verdict, with what its HTML page shows beside it. */
export interface InspectedContents {
  report: InspectReport;
  entries: Iterable<ListedEntry>;
  costs?: PageCosts;
}

/** `inspect`, and the package's files and costs from the same reading of it. */
export function inspectWithContents(path: string, options: InspectOptions): Promise<InspectedContents> {
  return inspectThen(path, options, async (report, opened, facts) => {
    if (facts === undefined) return { report, entries: [] };
    const { graph, index } = await readPackageGraph(opened, facts, { ...options, mayReread: false });
    const [fromMaps, fromOthers] = [graph.reach(graph.maps), graph.reach(rootsBesideMaps(graph))];
    const costs: PageCosts = {
      maps: mapCosts(graph),
      findings: graph.findings,
      chainTo(file) {
        const owner = index.ownerOf(file);
        if (owner === undefined) return undefined;
        const asset = index.pathOf(owner);
        return fromMaps.chainTo(asset) ?? fromOthers.chainTo(asset) ?? [];
      },
    };
    return { report, entries: countedEntries(opened.view), costs };
  });
}
