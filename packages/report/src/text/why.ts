import type { WhyReport } from '../reports/why.js';
import { counted } from '../wording/amounts.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { paragraphs, table, type TextOptions } from './style.js';

export function renderWhy(report: WhyReport, options: TextOptions): string {
  return paragraphs(
    [verdictLine(report, counted(report.chains.length, 'chain'), options)],
    table(report.chains.map((chain) => [chain.join(' > ')])),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}
