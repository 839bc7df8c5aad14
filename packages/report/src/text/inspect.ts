import type { InspectReport, PackageSummary, PackagedMap } from '../reports/inspect.js';
import { printable } from '../wording/printable.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { colorsFor, paragraphs, table, type TextOptions } from './style.js';

export function renderInspect(report: InspectReport, options: TextOptions): string {
  const summary = report.package;
  return paragraphs(
    [
      verdictLine(report, report.path, options),
      ...(summary ? summaryLines(summary, `${report.depth} depth`) : []),
    ],
    mapTable(summary?.maps ?? [], options),
    findingLines(report.findings, { ...options, verbose: true }),
    noteLines(report, options),
  );
}

export function summaryLines(
  { kind, engine, platform, config, version, commits }: PackageSummary,
  ...more: string[]
): string[] {
  const what = [engine?.toUpperCase(), kind.replace('-', ' ')].filter(Boolean).join(' ');
  const facts = [what, platform, config, version && `version ${version}`, ...more].filter(Boolean);
  return [
    `  ${printable(facts.join(', '))}`,
    ...table(Object.entries(commits).map(([name, hash]) => [`${name} commit`, hash])),
  ];
}

export function mapTable(maps: readonly PackagedMap[], options: TextOptions): string[] {
  if (maps.length === 0) return [];
  const colors = colorsFor(options);
  const mark = (present: boolean): string => (present ? 'yes' : 'no');
  const rows = maps.map((map) => [
    map.name,
    mark(map.roads),
    mark(map.navigation),
    mark(map.traffic),
    map.path,
  ]);
  return table([['Map', 'Roads', 'Navigation', 'Traffic', 'Path'], ...rows], (cell, row) => {
    if (row === 0) return colors.bold(cell);
    return cell.trim() === 'no' ? colors.red(cell) : cell;
  });
}
