import { kindOfChange, signedBytes, signedChange, type Change } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { DiffReport } from '../reports/diff.js';
import { describeHighlight } from '../wording/highlights.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { ranking } from './ranking.js';
import { colorsFor, paragraphs, type TextOptions } from './style.js';

export function renderDiff(report: DiffReport, options: TextOptions): string {
  const { sizes, mapSizes = [], folderSizes = [], added, removed, changed, undetermined } = report;
  const hasFiles = !report.sides?.before.isReceipt && !report.sides?.after.isReceipt;
  const files = `${added.length} added, ${removed.length} removed, ${changed.length} changed`;
  const headline = [
    sizes && `${signedChange(sizes.before, sizes.after)}, ${fromTo(sizes)}`,
    hasFiles
      ? `${sizes ? 'files: ' : ''}${files}${undetermined.length > 0 ? `, ${undetermined.length} undetermined` : ''}`
      : 'compared with a receipt',
  ];
  const rollUp = (title: string, items: (Change & { path: string })[], most: number): string[] =>
    ranking(
      items,
      { title, most, row: (item) => [signedBytes(item), fromTo(item), item.path], right: [0] },
      options,
    );
  return paragraphs(
    [verdictLine(report, headline.filter(Boolean).join('; '), options)],
    highlightLines(report, options),
    rollUp('By map, with all that it refers to', mapSizes, 30),
    rollUp('By folder', folderSizes, 10),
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

function highlightLines({ highlights = [] }: DiffReport, options: TextOptions): string[] {
  const lines = ranking(
    highlights,
    { title: 'What users will notice', most: 30, row: (one) => [one.change, describeHighlight(one)] },
    options,
  );
  return lines.map((line) => (/^ +lost /.test(line) ? colorsFor(options).red(line) : line));
}

function fromTo(change: Change): string {
  const { before, after } = change;
  return before === null || after === null
    ? `map ${kindOfChange(change)}`
    : `${prettyBytes(before)} -> ${prettyBytes(after)}`;
}
