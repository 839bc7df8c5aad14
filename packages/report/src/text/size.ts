import prettyBytes from 'pretty-bytes';
import type { SizedPath, SizeReport } from '../reports/size.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { alignRight, ranking } from './ranking.js';
import { colorsFor, paragraphs, table, type TextOptions } from './style.js';

export function renderSize(report: SizeReport, options: TextOptions): string {
  const { path, total, onDisk, isLowerBound, folders, assets, files } = report;
  const stored = onDisk === null || onDisk === total ? '' : ` decoded, ${prettyBytes(onDisk)} on disk,`;
  const subject =
    onDisk === null
      ? `${isLowerBound ? 'At least ' : ''}${prettyBytes(total)} of source assets in the cook of ${path}`
      : `${prettyBytes(total)}${stored} in ${path}`;
  const row = ({ path, size }: SizedPath): string[] => [prettyBytes(size), shareOf(size, total), path];
  const largest = (title: string, items: SizedPath[], most: number): string[] =>
    ranking(items, { title, most, row, right: [0, 1] }, options);
  return paragraphs(
    [verdictLine(report, subject, options)],
    mapLines(report, options),
    largest('Largest folders', folders, 10),
    largest('Largest assets', assets, 10),
    largest('Largest other files', files, 5),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

function mapLines({ maps, allMaps, isLowerBound }: SizeReport, options: TextOptions): string[] {
  if (maps.length === 0) return [];
  const colors = colorsFor(options);
  const whole = (size: number): string => `${isLowerBound ? 'at least ' : ''}${prettyBytes(size)}`;
  const rows = [
    ['Map', 'Whole', 'Exclusive'],
    ...maps.map(({ name, total, exclusive }) => [name, whole(total), prettyBytes(exclusive)]),
    ...(maps.length > 1 ? [['All together', whole(allMaps), '']] : []),
  ];
  return [
    ...table(alignRight(rows, [1, 2]), (cell, row) => (row === 0 ? colors.bold(cell) : cell)).map((line) =>
      line.trimEnd(),
    ),
    colors.dim('  Whole counts every asset that a map uses. Exclusive counts those that nothing else uses.'),
    ...(isLowerBound ? ['  Some references could not be read, so the whole costs are lower bounds.'] : []),
  ];
}

function shareOf(size: number, total: number): string {
  const percent = total === 0 ? 0 : (size / total) * 100;
  return percent > 0 && percent < 1 ? '<1%' : `${Math.round(percent)}%`;
}
