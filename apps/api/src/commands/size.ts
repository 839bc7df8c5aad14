import { createReport, type Checkout, type SizeReport } from '@carla/report';
import { packageOrCheckout, readCook, type CookOptions } from '../checkout-cook.js';
import { command } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link size}. */
export type SizeOptions = CookOptions;

/** What each map and folder costs in a package or, as source files, in a checkout's cook. Default: the checkout. */
export function size(path?: string, options: SizeOptions = {}): Promise<SizeReport> {
  return command(options, async () => {
    const subject = await packageOrCheckout(path, options);
    if (typeof subject !== 'string') return sizeOfCook(subject, options);
    return withInspector(options, (library, decoder) => library.size(subject, { ...options, decoder }));
  });
}

async function sizeOfCook(checkout: Checkout, options: SizeOptions): Promise<SizeReport> {
  const { FolderTotals, measureAssets } = await import('@carla/unreal-assets/internal');
  const { graph, notes } = await readCook(checkout, options, false);
  const assets = graph.assets().flatMap((path) => graph.get(path) ?? []);
  const folders = new FolderTotals();
  for (const { path, size } of assets) folders.add(path, size);
  return {
    ...createReport(graph.findings, options, notes),
    path: checkout.root,
    total: folders.total,
    onDisk: null,
    ...measureAssets(graph, assets),
    folders: folders.largest(),
    files: [],
  };
}
