import type { RunReport } from '../reports/run.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { paragraphs, type TextOptions } from './style.js';

export function renderRun(report: RunReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, `${report.path} on port ${report.port}`, options)],
    findingLines(report.findings, { ...options, verbose: true }),
    noteLines(report, options),
  );
}
