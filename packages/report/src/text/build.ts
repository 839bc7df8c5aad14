import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import type { BuildReport, DoctorReport } from '../reports/build.js';
import type { IngestReport } from '../reports/ingest.js';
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
  const { checkout, plan, artifacts, packages, log, diagnosis } = report;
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
  return paragraphs(
    runLines(report),
    table(artifacts.map(({ path, size }) => [prettyBytes(size), path])),
    ...packages.flatMap((summary) => packageBlocks(summary, findings, options)),
    mapLoadLines(report.smoke?.maps ?? [], options),
    noteLines(report, options),
    findingLines(findings, options, { isWorstLast: true }),
    diagnosis ? diagnosisLines(diagnosis, options) : [],
    [verdictLine(report, `${plan.config} build of the ${nameOf(checkout)}`, options)],
  );
}

/** What a job that ran CARLA's commands says of the run itself: its variables, its times and its log. */
export function runLines({ plan, phases, log }: BuildReport | IngestReport): string[] {
  const times = phases.map(({ phase, seconds }) => `${phase} ${prettyMs(seconds * 1000)}`);
  return indented([...variableLines(plan.variables), `Time: ${times.join(', ')}`, `Log: ${log ?? ''}`]);
}
