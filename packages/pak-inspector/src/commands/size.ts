import { FolderTotals, Largest, MOST_NAMED } from '@carla/kit';
import { withTypedErrors, type SizedPath, type SizeReport, type VerdictOptions } from '@carla/report';
import { measureAssets } from '@carla/unreal-assets';
import type { ReadOptions } from '../carla/open.js';
import { isAssetFile } from '../references/package-paths.js';
import { withPackageGraph, type PackageGraph } from '../references/package-graph.js';
import { countedEntries, sizeOnDisk } from '../view/sizes.js';
import { createSafeReport, listingFindings } from './report.js';

/** Options of {@link size}. */
export interface SizeOptions extends ReadOptions, VerdictOptions {}

/** What each map and folder of a package, archive or container costs. */
export function size(path: string, options: SizeOptions = {}): Promise<SizeReport> {
  return withTypedErrors(options.signal, () =>
    withPackageGraph(path, options, (opened, assets) => {
      const { view } = opened;
      const folders = new FolderTotals();
      const files = new Largest<SizedPath>(MOST_NAMED);
      for (const { path, size } of countedEntries(view)) {
        folders.add(path, size);
        if (!isAssetFile(path)) files.add({ path, size });
      }
      const { isLowerBound, ...costs } = measureAssets(assets.graph, sizedAssets(assets));
      return {
        ...createSafeReport([...listingFindings(view), ...assets.graph.findings], options, view.store.notes),
        path: opened.path,
        total: folders.total,
        onDisk: sizeOnDisk(opened),
        isLowerBound: isLowerBound || !view.isComplete,
        ...costs,
        folders: folders.largest(),
        files: files.items(),
      };
    }),
  );
}

function* sizedAssets({ index }: PackageGraph): Generator<SizedPath> {
  for (const [asset, size] of index.sizes.entries()) yield { path: index.pathOf(asset), size };
}
