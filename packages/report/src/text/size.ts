import prettyBytes from 'pretty-bytes';
import type { SizeReport } from '../reports/size.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { paragraphs, table, type TextOptions } from './style.js';

export function renderSize(report: SizeReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, prettyBytes(report.total), options)],
    table(report.maps.map(({ name, total }) => [name, prettyBytes(total)])),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
