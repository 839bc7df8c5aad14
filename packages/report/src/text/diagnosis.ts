import { printable } from '@carla/kit';
import type { Diagnosis, ExplainReport } from '../reports/explain.js';
import { findingLines, noteLines, verdictLine } from './findings.js';
import { colorsFor, paragraphs, type TextOptions } from './style.js';

export function renderExplain(report: ExplainReport, options: TextOptions): string {
  const { diagnosis, findings } = report;
  return paragraphs(
    [verdictLine(report, headline(diagnosis), options)],
    diagnosis ? diagnosisLines(diagnosis, options) : findingLines(findings, options, { showsPasses: true }),
    noteLines(report, options),
  );
}

function headline(diagnosis: Diagnosis | null): string {
  if (diagnosis === null) return 'The log shows no failure';
  return diagnosis.inconclusive ? 'The log shows neither an error nor an end' : 'The log shows a failure';
}

export function diagnosisLines(
  { cause, summary, line, fix, context, occurrences, inconclusive }: Diagnosis,
  options: TextOptions,
): string[] {
  const colors = colorsFor(options);
  const width = String(context.at(-1)?.line ?? '').length;
  const excerpt = context.map((entry) => {
    const text = `${String(entry.line).padStart(width)} | ${printable(entry.text)}`;
    return entry.line === line ? colors.red(`  > ${text}`) : colors.dim(`    ${text}`);
  });
  const tags = [cause, line !== null && `line ${line}`, occurrences > 1 && `${occurrences} times`].filter(
    Boolean,
  );
  const detail = tags.length > 0 ? ` ${colors.dim(`(${tags.join(', ')})`)}` : '';
  return [
    inconclusive ? `  ${printable(summary)}` : `  ${colors.bold('Cause:')} ${printable(summary)}${detail}`,
    ...excerpt,
    `  ${colors.cyan('Fix:')} ${printable(fix)}`,
  ];
}
