import { dirname } from 'node:path';
import { isUrl } from '@carla/kit';
import type * as inspector from '@carla/pak-inspector';
import type { InspectReport } from '@carla/report';
import { isInBuildTree } from '@carla/rules';
import { command, locateCheckout, pathOrUrl, type CheckoutOptions } from '../context.js';
import { withDecoder } from '../decoder.js';
import { choosePackage } from '../newest-package.js';
import { assertPageFiles, withPages, type PageOptions } from '../pages.js';

/** Options of {@link inspect}. */
export interface InspectOptions extends CheckoutOptions, PageOptions, inspector.InspectOptions {}

/** The verdict on a package folder, archive or container. Without a path: `PKG`, else the checkout's newest. */
export function inspect(path?: string, options: InspectOptions = {}): Promise<InspectReport> {
  return command(options, async () => {
    const chosen = await choosePackage(path, options, false);
    const sha256 = assertPageFiles(options) || options.sha256;
    const base = pathOrUrl(options.base, options);
    const expected = await expectationsOfCheckout(chosen.path, options);

    const job = async (decoder: inspector.Decoder | undefined): Promise<InspectReport> => {
      const all = { ...expected, ...options, base, decoder, sha256 };
      const library = await import('@carla/pak-inspector');
      const contents: Awaited<ReturnType<typeof library.inspectWithContents>> =
        options.html === undefined
          ? { report: await library.inspect(chosen.path, all), entries: [] }
          : await library.inspectWithContents(chosen.path, all);
      const report = { ...contents.report, notes: [...chosen.notes, ...contents.report.notes] };
      const render = {
        html: async (shown: InspectReport) =>
          (await import('@carla/report/html')).renderHtml(shown, contents.entries, contents.costs),
        markdown: async (shown: InspectReport) =>
          (await import('@carla/report/markdown')).renderMarkdown(shown),
      };
      return withPages(report, render, options);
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
