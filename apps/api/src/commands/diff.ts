import { shownAs } from '@carla/kit';
import type * as inspector from '@carla/pak-inspector';
import type { DiffReport } from '@carla/report';
import { command, pathOrUrl, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';
import { assertPageFiles, withPages, type PageOptions } from '../pages.js';

/** Options of {@link diff}. */
export interface DiffOptions extends CommandOptions, PageOptions, inspector.DiffOptions {}

/** What users will notice between two packages, what differs, and where they grew. Either may be a receipt. */
export function diff(before: string, after: string, options: DiffOptions = {}): Promise<DiffReport> {
  return command(options, async () => {
    const [a, b] = [pathOrUrl(before, options), pathOrUrl(after, options)];
    const sha256 = assertPageFiles(options) || options.sha256;
    const report = await withInspector(options, (library, decoder) =>
      library.diff(a, b, { ...options, decoder, sha256 }),
    );
    const names = [shownAs(a), shownAs(b)] as const;
    const render = {
      html: async (shown: DiffReport) => (await import('@carla/report/html')).renderDiffHtml(shown, ...names),
      markdown: async (shown: DiffReport) =>
        (await import('@carla/report/markdown')).renderDiffMarkdown(shown, ...names),
    };
    return withPages(report, render, options);
  });
}
