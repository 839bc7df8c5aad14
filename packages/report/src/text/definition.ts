import { printable } from '@carla/kit';
import type { DefineReport, LintReport } from '../reports/definition.js';
import { findingLines, nameOf, verdictLine } from './findings.js';
import { importPackageLines, lintedFileLines } from './sources.js';
import { indented, paragraphs, type TextOptions } from './style.js';

export function renderDefine(report: DefineReport, options: TextOptions): string {
  const { path, text, written, ok } = report;
  const name = path.replace(/.*[\\/]|\.Package\.json$/g, '');
  const outcome = written ? 'Wrote ' : text === null ? '' : ok ? 'Would write ' : 'Did not write ';
  return paragraphs(
    [verdictLine(report, outcome + path, options), ...indented([nameOf(report.checkout)])],
    text !== null && !written && ok ? text.trimEnd().split('\n').map(printable) : [],
    findingLines(report.findings, options, { showsPasses: true }),
    indented(written ? [`Next: carla-package build --packages ${name}`] : []),
  );
}

export function renderLint(report: LintReport, options: TextOptions): string {
  const subject = report.checkout ? `Against the ${nameOf(report.checkout)}` : 'Without a checkout';
  return paragraphs(
    [verdictLine(report, subject, options)],
    ...report.packages.map((found) => importPackageLines(found, options)),
    report.files.flatMap((file) => lintedFileLines(file, options)),
    findingLines(report.findings, options, { showsPasses: true }),
  );
}
