import { mapRows } from '../wording/map-rows.js';
import { printable } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { Finding } from '../reports/finding.js';
import type { InspectReport, PackageSummary, PackagedMap } from '../reports/inspect.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { colorsFor, paragraphs, table, type TextOptions } from './style.js';

export function renderInspect(report: InspectReport, options: TextOptions): string {
  const summary = report.package;
  return paragraphs(
    ...(summary ? packageBlocks(summary, report.findings, options, `${report.depth} depth`) : []),
    options.verbose ? mapFiles(summary?.maps ?? [], options) : [],
    noteLines(report, options),
    findingLines(report.findings, options, { isWorstLast: true }),
    [verdictLine(report, report.path, options)],
  );
}

/** What a package is, and the table of its maps. A map that will not load, or that a failure names, is marked as broken. */
export function packageBlocks(
  summary: PackageSummary,
  findings: readonly Finding[],
  options: TextOptions,
  ...more: string[]
): string[][] {
  return [summaryLines(summary, ...more), mapTable(mapRows(summary, findings), options)];
}

export function summaryLines(
  { kind, engine, platform, config, version, commits, size, ros2 }: PackageSummary,
  ...more: string[]
): string[] {
  const what = [engine?.toUpperCase(), kind.replace('-', ' ')].filter(Boolean).join(' ');
  const modules =
    kind === 'release' &&
    ros2 !== undefined &&
    (ros2 === null ? 'ROS 2 unknown' : ros2 ? 'with ROS 2' : 'no ROS 2');
  const facts = [
    what,
    platform,
    config,
    version && `version ${version}`,
    modules,
    size !== undefined && prettyBytes(size),
    ...more,
  ].filter(Boolean);
  return [
    `  ${printable(facts.join(', '))}`,
    ...table(Object.entries(commits).map(([name, hash]) => [`${name} commit`, hash])),
  ];
}

export function mapTable(maps: readonly PackagedMap[], options: TextOptions): string[] {
  if (maps.length === 0) return [];
  const colors = colorsFor(options);
  const mark = (present: boolean | null): string => (present === null ? 'unknown' : present ? 'yes' : 'no');
  const rows = maps.map((map) => [
    map.name,
    mark(map.roads),
    mark(map.navigation),
    mark(map.traffic),
    map.path,
    lengthOf(map),
  ]);
  return table([['Map', 'Roads', 'Navigation', 'Traffic', 'Path', 'Road length'], ...rows], (cell, row) => {
    if (row === 0) return colors.bold(cell);
    return /^no *$|\(broken\) *$/.test(cell) ? colors.red(cell) : cell;
  });
}

function lengthOf({ roadLength }: PackagedMap): string {
  if (roadLength === undefined || roadLength === null) return '-';
  return roadLength < 1000 ? `${roadLength} m` : `${(roadLength / 1000).toFixed(1)} km`;
}

function mapFiles(maps: readonly PackagedMap[], options: TextOptions): string[] {
  const rows = maps.flatMap(({ name, files }) =>
    Object.values(files ?? {})
      .filter((path) => path !== null)
      .map((path, number) => [number === 0 ? name : '', path]),
  );
  return table(rows).map(colorsFor(options).dim);
}
