import { shownAs } from '@carla/kit';
import type * as inspector from '@carla/pak-inspector';
import type { DiffReport } from '@carla/report';
import { absolute, command, pathOrUrl, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';
import { assertReportFile } from '../report-files.js';
import { withPage } from '../report-page.js';

/** Options of {@link diff}. */
export interface DiffOptions extends CommandOptions, inspector.DiffOptions {
  /** Also write the comparison to this file as one HTML page. */
  html?: string;
}

/** What differs between two packages, and where they grew. */
export function diff(before: string, after: string, options: DiffOptions = {}): Promise<DiffReport> {
  return command(options, async () => {
    const [a, b, html] = [
      pathOrUrl(before, options),
      pathOrUrl(after, options),
      absolute(options.html, options),
    ];
    if (html !== undefined) assertReportFile(html);
    const report = await withInspector(options, (library, decoder) =>
      library.diff(a, b, { ...options, decoder }),
    );
    if (html === undefined) return report;
    const { renderDiffHtml } = await import('@carla/report/html');
    return withPage(report, html, renderDiffHtml(report, shownAs(a), shownAs(b)), options);
  });
}
