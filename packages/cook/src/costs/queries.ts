import { join, posix, resolve } from 'node:path';
import { scanContent, type Content } from '@carla/env-probe';
import { briefList, FolderTotals } from '@carla/kit';
import {
  createReport,
  withTypedErrors,
  type SizeReport,
  type TaskOptions,
  type VerdictOptions,
  type WhyReport,
} from '@carla/report';
import { isInPropFactory, isPlayableMap, undeclaredMeshNote } from '@carla/rules';
import { findAsset, measureAssets, traceAsset, type RootedGraph } from '@carla/unreal-assets';
import { isUndeclaredMesh } from '../definitions/props.js';
import type { ContentSource } from '../references/mounts.js';
import type { CookRoots } from '../references/roots.js';
import { readCookGraph } from './cook-graph.js';

/** Where a cook finds its content, and what it starts from. */
export interface Cook {
  source: ContentSource;
  roots: CookRoots;
}

/** Options of {@link whyCooked} and {@link sizeOfCook}. */
export interface CookQueryOptions extends TaskOptions, VerdictOptions {
  /** The path that the report names. Default: the project folder. */
  root?: string;
}

const LOADED_BY_NAME =
  'CARLA also loads assets by name, from C++ and from JSON files, which no header shows.';

/**
 * How an asset gets into a cook.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 * @param options.file the absolute path that `asset` stands for, in case it names a file
 */
export function whyCooked(
  asset: string,
  { source, roots }: Cook,
  options: CookQueryOptions & { file?: string } = {},
): Promise<WhyReport> {
  return withTypedErrors(options.signal, async () => {
    const { root = source.project, file = resolve(source.project, asset) } = options;
    const { graph, notes, packagePathOf } = await readCookGraph(source, roots, {
      ...options,
      everything: true,
    });
    const found = findAsset(graph, packagePathOf(file) ?? asset, { where: root });
    const trace = traceAsset(graph, found);
    const content = scanContent(join(source.project, 'Content'));
    const leftOut = uncookedMapsUsing(found, graph, content);
    if (!isInPropFactory(trace.dependents) && isUndeclaredMesh(content, found))
      notes.unshift(undeclaredMeshNote(found));
    if (trace.chains.length === 0) notes.unshift(LOADED_BY_NAME);
    if (leftOut.length > 0)
      notes.unshift(`Maps that lead to it, but that this cook is not asked for: ${briefList(leftOut)}.`);
    return { ...createReport(graph.findings, options, notes), path: root, ...trace };
  });
}

/** What each map and folder of a cook costs, as source files. */
export function sizeOfCook({ source, roots }: Cook, options: CookQueryOptions = {}): Promise<SizeReport> {
  return withTypedErrors(options.signal, async () => {
    const { graph, notes } = await readCookGraph(source, roots, options);
    const assets = graph.assets().flatMap((path) => graph.get(path) ?? []);
    const folders = new FolderTotals();
    for (const { path, size } of assets) folders.add(path, size);
    return {
      ...createReport(graph.findings, options, notes),
      path: options.root ?? source.project,
      total: folders.total,
      onDisk: null,
      ...measureAssets(graph, assets),
      folders: folders.largest(),
      files: [],
    };
  });
}

function uncookedMapsUsing(asset: string, graph: RootedGraph, content: Content): string[] {
  const others = content.maps.filter((path) => isPlayableMap(path) && !graph.maps.includes(path));
  return graph.chains(asset, others).map(([map = '']) => posix.basename(map));
}
