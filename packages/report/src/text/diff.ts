import { kindOfChange, signedBytes, signedChange, type Change } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { DiffReport } from '../reports/diff.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { ranking } from './ranking.js';
import { paragraphs, table, type TextOptions } from './style.js';

export function renderDiff(report: DiffReport, options: TextOptions): string {
  const { sizes, mapSizes = [], folderSizes = [], added, removed, changed, undetermined, commits } = report;
  const tally = `${added.length} added, ${removed.length} removed, ${changed.length} changed`;
  const lead =
    sizes === undefined ? '' : `${signedChange(sizes.before, sizes.after)}, ${fromTo(sizes)}; files: `;
  const rollUp = (title: string, items: (Change & { path: string })[], most: number): string[] =>
    ranking(
      items,
      { title, most, row: (item) => [signedBytes(item), fromTo(item), item.path], right: [0] },
      options,
    );
  const measured = new Set(mapSizes.map(({ path }) => path));
  return paragraphs(
    [
      verdictLine(
        report,
        `${lead}${tally}${undetermined.length > 0 ? `, ${undetermined.length} undetermined` : ''}`,
        options,
      ),
    ],
    rollUp('By map, with all that it refers to', mapSizes, 30),
    table(
      (['added', 'removed'] as const).flatMap((kind) =>
        report.maps[kind].filter((path) => !measured.has(path)).map((path) => [`map ${kind}`, path]),
      ),
    ),
    rollUp('By folder', folderSizes, 10),
    table(
      commits.map(({ name, before, after }) => [
        `${name} commit`,
        `${before ?? 'unknown'} -> ${after ?? 'unknown'}`,
      ]),
    ),
    ranking(
      report.sizeChanges,
      {
        title: 'Files',
        most: 30,
        row: (file) => [kindOfChange(file), signedBytes(file), file.path],
        right: [1],
      },
      options,
    ),
    ranking(undetermined, { title: 'Undetermined', most: 10, row: (path) => [path] }, options),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

function fromTo(change: Change): string {
  const { before, after } = change;
  return before === null || after === null
    ? `map ${kindOfChange(change)}`
    : `${prettyBytes(before)} -> ${prettyBytes(after)}`;
}
