import { withTypedErrors, type VerdictOptions, type WhyReport } from '@carla/report';
import { isInPropFactory, undeclaredMeshNote } from '@carla/rules';
import { findAsset, traceAsset } from '@carla/unreal-assets';
import type { ReadOptions } from '../carla/open.js';
import { withPackageGraph } from '../references/package-graph.js';
import { isZen } from '../references/zen-references.js';
import { createSafeReport, listingFindings } from './report.js';

/** Options of {@link why}. */
export interface WhyOptions extends ReadOptions, VerdictOptions {}

const UNSEEN_ROOTS =
  'A package does not record why an asset was cooked: it may lie in a folder that is always cooked, or be loaded by name from C++ or a JSON file.';
const UNSEEN_REFERENCES = 'In IoStore containers, soft references are followed from levels only.';

/**
 * How an asset gets into a package, archive or container.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
export function why(asset: string, path: string, options: WhyOptions = {}): Promise<WhyReport> {
  return withTypedErrors(options.signal, () =>
    withPackageGraph(path, options, async ({ view, path: shown }, { graph, isUndeclaredMesh }) => {
      // Where files could not be listed, an asset that is not found may be among them.
      const found = findAsset(graph, asset, { where: shown, isComplete: view.isComplete });
      const trace = traceAsset(graph, found);
      const notes =
        trace.chains.length > 0 || !view.isComplete
          ? []
          : [UNSEEN_ROOTS, ...(view.files.some(isZen) ? [UNSEEN_REFERENCES] : [])];
      return {
        ...createSafeReport([...listingFindings(view), ...graph.findings], options, [
          ...notes,
          ...(!isInPropFactory(trace.dependents) && (await isUndeclaredMesh(found))
            ? [undeclaredMeshNote(found)]
            : []),
          ...view.store.notes,
        ]),
        path: shown,
        ...trace,
      };
    }),
  );
}
