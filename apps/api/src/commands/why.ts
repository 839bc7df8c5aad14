import { join, posix } from 'node:path';
import { createReport, type Checkout, type WhyReport } from '@carla/report';
import { briefList } from '@carla/report/internal';
import { isPlayableMap } from '@carla/rules';
import { packageOrCheckout, readCook, type Cook, type CookOptions } from '../checkout-cook.js';
import { absolute, command } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link why}. */
export type WhyOptions = CookOptions;

const UNSEEN_ROOTS = 'CARLA also loads assets by name, from C++ and from JSON files, which no header shows.';

/**
 * How an asset gets into a package, or into a checkout's cook. Default: the checkout.
 *
 * @param asset a package path, one of its files, or a name that only one asset has
 */
export function why(asset: string, path?: string, options: WhyOptions = {}): Promise<WhyReport> {
  return command(options, async () => {
    const subject = await packageOrCheckout(path, options);
    if (typeof subject !== 'string') return whyCooked(asset, subject, options);
    return withInspector(options, (library, decoder) => library.why(asset, subject, { ...options, decoder }));
  });
}

async function whyCooked(asset: string, checkout: Checkout, options: WhyOptions): Promise<WhyReport> {
  const { findAsset, traceAsset } = await import('@carla/unreal-assets/internal');
  const cook = await readCook(checkout, options, true);
  const { graph } = cook;
  const found = findAsset(graph, cook.packagePathOf(absolute(asset, options)) ?? asset, {
    where: checkout.root,
  });
  const trace = traceAsset(graph, found);
  const leftOut = await mapsLeftOut(cook, found);
  const notes = [
    ...(leftOut.length > 0
      ? [`Maps that lead to it, but that this cook is not asked for: ${briefList(leftOut)}.`]
      : []),
    ...(trace.chains.length === 0 ? [UNSEEN_ROOTS] : []),
    ...cook.notes,
  ];
  return { ...createReport(graph.findings, options, notes), path: checkout.root, ...trace };
}

async function mapsLeftOut({ graph, project }: Cook, asset: string): Promise<string[]> {
  const { scanContent } = await import('@carla/env-probe');
  const others = scanContent(join(project, 'Content')).maps.filter(
    (path) => isPlayableMap(path) && !graph.maps.includes(path),
  );
  return graph.chains(asset, others).map(([map = '']) => posix.basename(map));
}
