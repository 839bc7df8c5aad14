import { printable } from '@carla/kit';
import type { IngestReport } from '../reports/ingest.js';
import { runLines } from './build.js';
import { diagnosisLines } from './diagnosis.js';
import { findingLines, nameOf, noteLines, verdictLine } from './findings.js';
import { variableLines } from './plan.js';
import { shellOf } from './shells.js';
import { importPackageLines } from './sources.js';
import { colorsFor, indented, paragraphs, type TextOptions } from './style.js';

export function renderIngest(report: IngestReport, options: TextOptions): string {
  const { checkout, plan, packages, dryRun, log, diagnosis, moved, next } = report;
  const outcome = dryRun ? 'Dry run in' : next === null ? 'Nothing was imported into' : 'Imported into';
  const nextLines = (args: string[]): string[] =>
    shellOf(plan.platform).command({ kind: 'cook', program: 'carla-package', args, cwd: '', env: {} });
  // The diagnosis says the same as the `build` finding, and more.
  const findings = report.findings.filter(({ id }) => !(diagnosis && id === 'build'));
  return paragraphs(
    log === null ? [] : runLines(report),
    ...packages.map((found) => importPackageLines(found, options)),
    dryRun ? titled('Plan', planLines(report), options) : [],
    moved === null ? [] : indented([`Moved to ${moved.folder}:`, ...moved.paths.map((path) => `  ${path}`)]),
    noteLines(report, options),
    findingLines(findings, options, { isWorstLast: true }),
    diagnosis ? diagnosisLines(diagnosis, options) : [],
    [verdictLine(report, `${outcome} the ${nameOf(checkout)}`, options)],
    next === null ? [] : titled('Next', nextLines(next), options),
  );
}

function planLines({ checkout, plan }: IngestReport): string[] {
  const shell = shellOf(plan.platform);
  return [
    ...variableLines(plan.variables),
    shell.enter(checkout.root),
    ...plan.setAside.map((path) => `Move ${path} out of Content, and back if the import fails`),
    ...plan.steps.flatMap((step) => shell.command(step)),
  ];
}

function titled(title: string, lines: string[], options: TextOptions): string[] {
  return [colorsFor(options).bold(title), ...lines.map((line) => `  ${printable(line)}`)];
}
