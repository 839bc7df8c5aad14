import { basename, dirname, join } from 'node:path';
import type * as inspector from '@carla/pak-inspector';
import type { InspectReport } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { absolute, command, locateCheckout, type CheckoutOptions } from '../context.js';
import { withDecoder } from '../decoder.js';
import { choosePackage } from '../newest-package.js';
import { assertReportFile } from '../report-files.js';
import { withPage } from '../report-page.js';

/** Options of {@link inspect}. */
export interface InspectOptions extends CheckoutOptions, inspector.InspectOptions {
  /** Also write the report, with a treemap of the package, to this file as one HTML page. */
  html?: string;
}

/** The verdict on a package folder, archive or container. Without a path: `PKG`, else the checkout's newest. */
export function inspect(path?: string, options: InspectOptions = {}): Promise<InspectReport> {
  return command(options, async () => {
    const chosen = await choosePackage(path, options, false);
    const html = absolute(options.html, options);
    if (html !== undefined) assertReportFile(html);
    const base = absolute(options.base, options);
    const expected = await expectationsOfCheckout(chosen.path, options);

    const job = async (decoder: inspector.Decoder | undefined): Promise<InspectReport> => {
      const all = { ...expected, ...options, base, decoder };
      const noted = (report: InspectReport): InspectReport => ({
        ...report,
        notes: [...chosen.notes, ...report.notes],
      });
      if (html === undefined)
        return noted(await (await import('@carla/pak-inspector')).inspect(chosen.path, all));
      const { inspectWithContents } = await import('@carla/pak-inspector/internal');
      const { renderHtml } = await import('@carla/report/html');
      const { report, entries, costs } = await inspectWithContents(chosen.path, all);
      return withPage(noted(report), html, renderHtml(noted(report), entries, costs), options);
    };
    return withDecoder(options, job);
  });
}

// Only a package's own checkout, or one named outright, can say what it should hold.
async function expectationsOfCheckout(
  path: string,
  options: CheckoutOptions,
): Promise<inspector.InspectOptions> {
  const inBuildTree = basename(dirname(path)) === 'Package';
  if (options.root === undefined && !inBuildTree) return {};
  const { checkout } =
    (await locateCheckout(options.root === undefined ? { cwd: dirname(path) } : options)) ?? {};
  const line = checkout && ENGINE_LINES[checkout.engine];
  if (checkout === undefined || line?.usesContainers !== true) return {};

  const { probeUe58Checkout } = await import('@carla/env-probe');
  const { isFolder, listFolder } = await import('@carla/env-probe/internal');
  const profiles = listFolder(join(checkout.root, line.projectFolder, 'Content/Carla/Config/PostProcess'));
  const stagedCopy = join(dirname(path), 'StagedBuilds', basename(path));
  return {
    expectProfiles: profiles.filter((name) => /\.json$/i.test(name)),
    switchesMaps: probeUe58Checkout(checkout.root).findsMapsInRegistry,
    ...(isFolder(stagedCopy) && { stagedCopy }),
  };
}
