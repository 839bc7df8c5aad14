import prettyBytes from 'pretty-bytes';
import type { ArchiveReport } from '../reports/archive.js';
import type { ImportReport } from '../reports/import.js';
import type {
  DiffReport,
  ExtractReport,
  InspectReport,
  ListReport,
  PackagedMap,
  PackageSummary,
} from '../reports/inspect.js';
import type { RunReport } from '../reports/run.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { colorsFor, count, paragraphs, printable, table, type TextOptions } from './style.js';

const MOST_FILES_SHOWN = 30;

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

/** One file a line and nothing else, for pipes. */
export function renderList({ entries }: ListReport): string {
  const lines = entries.map(
    ({ size, sha256, path }) =>
      `${String(size).padStart(12)}  ${sha256 ? `${sha256}  ` : ''}${printable(path)}`,
  );
  return paragraphs(lines);
}

export function renderExtract(report: ExtractReport, options: TextOptions): string {
  const bytes = report.entries.reduce((total, { size }) => total + size, 0);
  const subject = `${count(report.entries.length, 'file')}, ${prettyBytes(bytes)}, extracted to ${report.out}`;
  return paragraphs(
    [verdictLine(report, subject, options)],
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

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

export function renderArchive(report: ArchiveReport, options: TextOptions): string {
  const written = report.artifacts.map(({ path, size }) => `${path}: ${prettyBytes(size)}`).join(', ');
  const subject = `${written} from ${prettyBytes(report.unpackedSize)} in ${count(report.members, 'member')}`;
  return paragraphs(
    [verdictLine(report, subject, options)],
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderImport(report: ImportReport, options: TextOptions): string {
  const { release, added, replaced, kept } = report;
  const subject = `${release}: ${added.length} added, ${replaced.length} replaced, ${kept.length} kept`;
  const rows = Object.entries({ replaced, kept, added }).flatMap(([what, paths]) =>
    paths.map((path) => [what, path]),
  );
  return paragraphs(
    [verdictLine(report, subject, options)],
    mapTable(report.maps, options),
    someOf(rows, options),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderRun(report: RunReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, `${report.path} on port ${report.port}`, options)],
    findingLines(report.findings, { ...options, verbose: true }),
    noteLines(report, options),
  );
}

function someOf(rows: string[][], { verbose }: TextOptions): string[] {
  if (verbose || rows.length <= MOST_FILES_SHOWN) return table(rows);
  return [
    ...table(rows.slice(0, MOST_FILES_SHOWN)),
    `  and ${rows.length - MOST_FILES_SHOWN} more; --verbose lists them all`,
  ];
}
