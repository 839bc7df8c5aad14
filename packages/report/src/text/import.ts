import { counted } from '@carla/kit';
import type { AddOnsReport, ImportReport, RemoveReport } from '../reports/import.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { mapTable } from './inspect.js';
import { paragraphs, someOf, table, type TextOptions } from './style.js';

type FilesByFate = Record<string, string[]>;

export function renderImport(report: ImportReport, options: TextOptions): string {
  const { added, replaced, kept, removed = [], addons = [] } = report;
  const names = addons.map(({ name }) => name).join(', ');
  const subject = `${names && `${names} into `}${report.release}`;
  const files = { added, replaced, kept, ...(removed.length > 0 && { removed }) };
  return paragraphs(
    [verdictLine(report, withTally(subject, files, report), options)],
    mapTable(report.maps, options),
    // A finished import names only the files of the release that it changed.
    fileTable({ replaced, removed, ...((options.verbose || report.dryRun) && { added, kept }) }, options),
    findingLines(report.findings, options, { showsPasses: report.dryRun || options.verbose }),
    noteLines(report, options),
  );
}

export function renderAddOns(report: AddOnsReport, options: TextOptions): string {
  const rows = report.addons.map(({ name, version, maps }) => [name, version ?? '-', maps.join(', ') || '-']);
  return paragraphs(
    [verdictLine(report, counted(rows.length, 'add-on'), options)],
    rows.length > 0 ? table([['Name', 'Version', 'Maps'], ...rows]) : [],
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderRemove(report: RemoveReport, options: TextOptions): string {
  const { name, release, removed, restored, kept } = report;
  return paragraphs(
    [
      verdictLine(
        report,
        withTally(`${name} out of ${release}`, { removed, restored, kept }, report),
        options,
      ),
    ],
    fileTable({ kept, restored, removed }, options),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

function withTally(subject: string, files: FilesByFate, { ok, dryRun }: ImportReport | RemoveReport): string {
  if (!ok) return subject;
  const tally = Object.entries(files).map(([fate, paths]) => `${paths.length} ${fate}`);
  return `${subject}${dryRun ? ', in a dry run that changed nothing' : ''}: ${tally.join(', ')}`;
}

function fileTable(files: FilesByFate, options: TextOptions): string[] {
  return someOf(
    Object.entries(files).flatMap(([fate, paths]) => paths.map((path) => [fate, path])),
    options,
  );
}
