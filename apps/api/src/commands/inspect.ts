import { basename, dirname, join } from 'node:path';
import type * as inspector from '@carla/pak-inspector';
import type { InspectReport } from '@carla/report';
import { absolute, command, locateCheckout, type CheckoutOptions } from '../context.js';
import { withDecoder } from '../decoder.js';
import { choosePackage } from '../newest-package.js';
import { assertReportFile, writeReportFile } from '../report-files.js';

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
    const library = await import('@carla/pak-inspector');
    const expected = await expectationsOfCheckout(chosen.path, options);

    return withDecoder(options, async (decoder) => {
      const base = absolute(options.base, options);
      const report = await library.inspect(chosen.path, { ...expected, ...options, base, decoder });
      report.notes.unshift(...chosen.notes);
      if (html !== undefined) {
        const { renderHtml } = await import('@carla/report/html');
        const entries = report.package
          ? (await library.list(chosen.path, { ...options, decoder })).entries
          : [];
        await writeReportFile(html, renderHtml(report, entries));
      }
      return report;
    });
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
  if (checkout?.engine !== 'ue5') return {};

  const { probeUe58Checkout } = await import('@carla/env-probe');
  const { isFolder, listFolder } = await import('@carla/env-probe/internal');
  const profiles = listFolder(join(checkout.root, 'Unreal/CarlaUnreal/Content/Carla/Config/PostProcess'));
  const stagedCopy = join(dirname(path), 'StagedBuilds', basename(path));
  return {
    expectProfiles: profiles.filter((name) => /\.json$/i.test(name)),
    switchesMaps: probeUe58Checkout(checkout.root).findsMapsInRegistry,
    ...(isFolder(stagedCopy) && { stagedCopy }),
  };
}
