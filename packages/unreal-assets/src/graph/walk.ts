import { Progress } from '@carla/kit';
import { withTypedErrors } from '@carla/report';
import { EdgeList } from './edge-list.js';
import { createGraph, MISSING, type AssetGraph } from './graph.js';
import { Names } from './names.js';

/** What a source knows of one asset. */
export interface LoadedAsset {
  /** Its package path as the source spells it, when a reference may differ in letter case. */
  path?: string;
  /** The bytes of all its files. */
  size: number;
  /** The package paths to follow from it. Repeats and its own path are passed over. */
  references: Iterable<string>;
}

/** Gives the asset at a package path, or undefined when there is none. It is asked once for each path. */
export type LoadAsset = (path: string) => LoadedAsset | undefined | Promise<LoadedAsset | undefined>;

export interface WalkOptions {
  signal?: AbortSignal;
  /** `found` is the number of paths met so far, and grows as the walk goes on. */
  onProgress?: (progress: { loaded: number; found: number }) => void;
  /** How many loads may be under way at once. Default: 16. */
  concurrency?: number;
}

/** Loads the roots and all that they lead to, breadth first. The result does not depend on which load ends first. */
export function walkReferences(
  roots: Iterable<string>,
  load: LoadAsset,
  { signal, onProgress, concurrency = 16 }: WalkOptions = {},
): Promise<AssetGraph> {
  return withTypedErrors(signal, async () => {
    const names = new Names();
    for (const root of roots) names.add(root);
    const { paths } = names;
    const sizes: number[] = [];
    const edges = new EdgeList(paths.length);
    const progress = new Progress({ signal });
    const tell = (): void => onProgress?.({ loaded: sizes.length, found: paths.length });

    while (sizes.length < paths.length) {
      const batch = paths.slice(sizes.length, sizes.length + Math.max(concurrency, 1));
      for (const asset of await loadAll(batch, load)) {
        const node = sizes.push(asset?.size ?? MISSING) - 1;
        if (asset?.path !== undefined && asset.path !== paths[node]) paths[node] = asset.path;
        for (const reference of asset?.references ?? []) edges.add(names.add(reference));
        edges.endNode();
      }
      const pause = progress.advance();
      if (pause) await pause.then(tell);
      signal?.throwIfAborted();
    }
    tell();
    return createGraph(names, Float64Array.from(sizes), edges.finish());
  });
}

/** Lets every load end before one's error is thrown, so that the caller can then close the source. */
async function loadAll(paths: readonly string[], load: LoadAsset): Promise<(LoadedAsset | undefined)[]> {
  const loads: ReturnType<LoadAsset>[] = [];
  try {
    for (const path of paths) loads.push(load(path));
    // A source that answers at once is spared a promise for each asset.
    if (loads.every(isAtHand)) return loads;
    return await Promise.all(loads.map(async (asset) => asset));
  } catch (error) {
    await Promise.allSettled(loads.map(async (asset) => asset));
    throw error;
  }
}

function isAtHand(asset: ReturnType<LoadAsset>): asset is LoadedAsset | undefined {
  return asset === undefined || !('then' in asset);
}
