import type { AddOnsReport, ImportReport, RemoveReport } from '../reports/import.js';
import { counted } from '../wording/amounts.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { mapTable } from './inspect.js';
import { paragraphs, someOf, table, type TextOptions } from './style.js';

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

export function renderAddOns(report: AddOnsReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, counted(report.addons.length, 'add-on'), options)],
    table(report.addons.map(({ name, version, maps }) => [name, version ?? '', maps.join(', ')])),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderRemove(report: RemoveReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, report.release, options)],
    table([]),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
