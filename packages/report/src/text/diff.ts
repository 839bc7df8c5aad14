import prettyBytes from 'pretty-bytes';
import type { DiffReport } from '../reports/diff.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { paragraphs, someOf, table, type TextOptions } from './style.js';

export function renderDiff(report: DiffReport, options: TextOptions): string {
  const { added, removed, changed, undetermined, maps, commits, sizeChanges } = report;
  const tally = `${added.length} added, ${removed.length} removed, ${changed.length} changed`;
  const files = sizeChanges.map(({ path, before, after }) => [
    before === null ? 'added' : after === null ? 'removed' : 'changed',
    prettyBytes((after ?? 0) - (before ?? 0), { signed: true }),
    path,
  ]);
  return paragraphs(
    [
      verdictLine(
        report,
        undetermined.length > 0 ? `${tally}, ${undetermined.length} undetermined` : tally,
        options,
      ),
    ],
    table([
      ...maps.added.map((path) => ['map added', path]),
      ...maps.removed.map((path) => ['map removed', path]),
    ]),
    table(
      commits.map(({ name, before, after }) => [
        `${name} commit`,
        `${before ?? 'unknown'} -> ${after ?? 'unknown'}`,
      ]),
    ),
    someOf([...files, ...undetermined.map((path) => ['undetermined', '', path])], options),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
