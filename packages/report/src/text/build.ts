import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import type { BuildReport, DoctorReport } from '../reports/build.js';
import { diagnosisLines } from './diagnosis.js';
import { findingLines, nameOf, noteLines, verdictLine } from './findings.js';
import { packageBlocks } from './inspect.js';
import { planLines, variableLines } from './plan.js';
import { mapLoadLines } from './run.js';
import { indented, paragraphs, table, type TextOptions } from './style.js';

export function renderDoctor(report: DoctorReport, options: TextOptions): string {
  return paragraphs(
    [
      verdictLine(report, nameOf(report.checkout), options),
      ...indented(variableLines(report.plan.variables)),
    ],
    findingLines(report.findings, options, { showsPasses: true }),
    noteLines(report, options),
  );
}

export function renderBuild(report: BuildReport, options: TextOptions): string {
  const { checkout, plan, artifacts, packages, log, phases, diagnosis } = report;
  if (log === null) {
    return paragraphs(
      [
        verdictLine(
          report,
          `${report.dryRun ? 'Dry run' : 'Nothing was built'} in the ${nameOf(checkout)}`,
          options,
        ),
      ],
      findingLines(report.findings, options),
      noteLines(report, options),
      report.dryRun ? planLines(plan, options) : indented(variableLines(plan.variables)),
    );
  }
  // The diagnosis says the same as the `build` finding, and more.
  const findings = report.findings.filter(({ id }) => !(diagnosis && id === 'build'));
  const times = phases.map(({ phase, seconds }) => `${phase} ${prettyMs(seconds * 1000)}`);
  return paragraphs(
    indented([...variableLines(plan.variables), `Time: ${times.join(', ')}`, `Log: ${log}`]),
    table(artifacts.map(({ path, size }) => [prettyBytes(size), path])),
    ...packages.flatMap((summary) => packageBlocks(summary, findings, options)),
    mapLoadLines(report.smoke?.maps ?? [], options),
    noteLines(report, options),
    findingLines(findings, options, { isWorstLast: true }),
    diagnosis ? diagnosisLines(diagnosis, options) : [],
    [verdictLine(report, `${plan.config} build of the ${nameOf(checkout)}`, options)],
  );
}
