import { posix } from 'node:path';
import { isSamePlace, Progress } from '@carla/kit';
import { withTypedErrors, type TaskOptions } from '@carla/report';
import { walkReferences, type AssetGraph } from '@carla/unreal-assets';
import { AssetReader } from './asset-reader.js';
import { Loader } from './loader.js';
import { Mounts, type ContentSource } from './mounts.js';
import type { AssetFile, PackageFolder } from './package-folder.js';
import { DEFAULT_MAP, type CookRoots } from './roots.js';

/** A walk from one cook's roots. */
export interface Walk {
  graph: AssetGraph;
  /** The roots, with each folder replaced by its assets. The default map is among the maps. */
  roots: { maps: string[]; others: string[] };
  loader: Loader;
}

/** The references of a checkout's content. An asset's size is that of its source file. */
export interface CheckoutGraph extends Pick<Walk, 'graph' | 'roots'> {
  /** Assets whose references are not known. The reason follows the path: `is a Git LFS pointer`. */
  unreadable: { path: string; reason: string }[];
  /** The package path of a file that is in the graph. */
  packagePathOf: (file: string) => string | undefined;
}

export interface GraphOptions extends TaskOptions {
  /** Also loads the assets of the project and its plug-ins that no root reaches. */
  everything?: boolean;
}

/** Follows a checkout's references from what a cook is asked for. */
export function checkoutGraph(
  source: ContentSource,
  cook: CookRoots,
  options: GraphOptions = {},
): Promise<CheckoutGraph> {
  return withTypedErrors(options.signal, async () => {
    const mounts = new Mounts(source);
    const { graph, roots, loader } = await walkCook(mounts, new AssetReader(source), cook, options);
    return {
      graph,
      roots,
      unreadable: [...loader.flaws]
        .filter(([{ path }]) => graph.dependencies(path).length === 0)
        .map(([{ path }, { predicate }]) => ({ path, reason: predicate })),
      packagePathOf(file) {
        const name = `/${posix.parse(file).name}`;
        return graph
          .assets()
          .find((path) => path.endsWith(name) && isSamePlace(mounts.find(path)?.file ?? '', file));
      },
    };
  });
}

export async function walkCook(
  mounts: Mounts,
  reader: AssetReader,
  { maps, others = [], folders = [], settings = {}, hardOnly = false }: CookRoots,
  { signal, onProgress, everything }: GraphOptions,
): Promise<Walk> {
  const loader = new Loader(mounts, reader, hardOnly);
  const resolved = (names: readonly (string | undefined)[]): string[] => {
    const paths = names.flatMap((name) => loader.resolve(name ?? '') ?? []);
    return [...new Set(paths.map((path) => mounts.find(path)?.path ?? path))];
  };
  const pathsIn = async (tops: readonly PackageFolder[]): Promise<string[]> =>
    (await assetsIn(tops, signal)).map(({ path }) => path);
  const { [DEFAULT_MAP]: defaultMap, ...classes } = settings;
  const roots = {
    maps: resolved([...maps, defaultMap]),
    others: resolved([...others, ...Object.values(classes)]).concat(
      await pathsIn(folders.flatMap((path) => mounts.folder(path) ?? [])),
    ),
  };
  const graph = await walkReferences(
    roots.maps.concat(roots.others, everything ? await pathsIn(mounts.own) : []),
    (path) => loader.load(path),
    {
      signal,
      onProgress: ({ loaded, found }) =>
        onProgress?.({
          type: 'progress',
          label: 'Following references',
          done: loaded,
          total: found,
          unit: 'items',
        }),
    },
  );
  return { graph, roots, loader };
}

/** Every asset at any depth below these folders. */
export async function assetsIn(tops: readonly PackageFolder[], signal?: AbortSignal): Promise<AssetFile[]> {
  const assets: AssetFile[] = [];
  const progress = new Progress({ signal });
  for (const top of tops) {
    for (const folder of top.tree()) {
      for (const asset of folder.assets.values()) assets.push(asset);
      await progress.advance();
    }
  }
  progress.throwIfCancelled();
  return assets;
}
