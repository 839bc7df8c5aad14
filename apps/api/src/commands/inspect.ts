import { dirname } from 'node:path';
import { isUrl } from '@carla/kit';
import type * as inspector from '@carla/pak-inspector';
import type { InspectReport } from '@carla/report';
import { isInBuildTree } from '@carla/rules';
import { absolute, command, locateCheckout, pathOrUrl, type CheckoutOptions } from '../context.js';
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
    const base = pathOrUrl(options.base, options);
    const expected = await expectationsOfCheckout(chosen.path, options);

    const job = async (decoder: inspector.Decoder | undefined): Promise<InspectReport> => {
      const all = { ...expected, ...options, base, decoder };
      const noted = (report: InspectReport): InspectReport => ({
        ...report,
        notes: [...chosen.notes, ...report.notes],
      });
      if (html === undefined)
        return noted(await (await import('@carla/pak-inspector')).inspect(chosen.path, all));
      const { inspectWithContents } = await import('@carla/pak-inspector');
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
  if (options.root === undefined && (isUrl(path) || !isInBuildTree(path))) return {};
  const { checkout } =
    (await locateCheckout(options.root === undefined ? { cwd: dirname(path) } : options)) ?? {};
  if (checkout?.engine !== 'ue5') return {};
  return (await import('@carla/ue58-package')).ue58Expectations(checkout.root, path);
}
