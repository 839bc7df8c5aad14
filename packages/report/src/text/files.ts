import { counted, printable } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { ArchiveReport } from '../reports/archive.js';
import type { ExtractReport, ListReport } from '../reports/files.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { paragraphs, type TextOptions } from './style.js';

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
  const subject = `${counted(report.entries.length, 'file')}, ${prettyBytes(bytes)}, extracted to ${report.out}`;
  return paragraphs(
    [verdictLine(report, subject, options)],
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderArchive(report: ArchiveReport, options: TextOptions): string {
  const written = report.artifacts.map(({ path, size }) => `${path}: ${prettyBytes(size)}`).join(', ');
  const subject = `${written} from ${prettyBytes(report.unpackedSize)} in ${counted(report.members, 'member')}`;
  return paragraphs(
    [verdictLine(report, written === '' ? 'No archive' : subject, options)],
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
