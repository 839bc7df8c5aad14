import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import type { BuildReport, DoctorReport } from '../reports/build.js';
import type { DefineReport, LintReport } from '../reports/definition.js';
import type { DataState, ScopedMap, ScopeReport } from '../reports/scope.js';
import { diagnosisLines } from './diagnosis.js';
import { findingLines, nameOf, noteLines, verdictLine } from './findings.js';
import { mapTable, summaryLines } from './package.js';
import { commandLines, planLines, variableLines } from './plan.js';
import { colorsFor, count, paragraphs, printable, table, type TextOptions } from './style.js';

const indented = (lines: string[]): string[] => lines.map((line) => `  ${printable(line)}`);

export function renderDoctor(report: DoctorReport, options: TextOptions): string {
  return paragraphs(
    [
      verdictLine(report, nameOf(report.checkout), options),
      ...indented(variableLines(report.plan.variables)),
    ],
    findingLines(report.findings, { ...options, verbose: true }),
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
    [verdictLine(report, `${plan.config} build of the ${nameOf(checkout)}`, options)],
    diagnosis ? diagnosisLines(diagnosis, options) : [],
    table(artifacts.map(({ path, size }) => [prettyBytes(size), path])),
    ...packages.flatMap((summary) => [summaryLines(summary), mapTable(summary.maps, options)]),
    findingLines(findings, options),
    noteLines(report, options),
    indented([...variableLines(plan.variables), `Time: ${times.join(', ')}`, `Log: ${log}`]),
  );
}

const SOURCES = {
  cache: 'from the CMake cache',
  ini: 'from DefaultGame.ini, as the cached scope is empty',
  option: 'asked for and not configured',
};

export function renderScope(report: ScopeReport, options: TextOptions): string {
  const { checkout, buildFolder, details, source, available, configure, addedLines } = report;
  const colors = colorsFor(options);
  const state = (map: ScopedMap, data: DataState): string => (map.playable && map.exists ? data : '-');
  const rows = details.map((map) => [
    map.name,
    ...[map.roads, map.navigation, map.traffic].map((data) => state(map, data)),
    map.path,
  ]);
  const settings = Object.entries(report.options).map(([name, value]) => `${name}=${value}`);
  return paragraphs(
    [
      verdictLine(report, `${count(details.length, 'map')} ${SOURCES[source]}`, options),
      ...indented([
        nameOf(checkout),
        `Build folder ${buildFolder}`,
        ...(configure ? commandLines(configure) : []),
      ]),
    ],
    table([['Map', 'Roads', 'Navigation', 'Traffic', 'Path'], ...rows], (cell, row) => {
      if (row === 0) return colors.bold(cell);
      return /^(missing|unstaged) *$/.test(cell) ? colors.red(cell) : cell;
    }),
    indented(
      available.length > 0
        ? [`Could be added: ${available.map((path) => path.replace(/.*\//, '')).join(', ')}`]
        : [],
    ),
    indented(settings),
    indented(
      addedLines.length > 0
        ? [
            `${report.dryRun ? 'Would add' : 'Added'} to DefaultGame.ini:`,
            ...addedLines.map((line) => `  ${line}`),
          ]
        : [],
    ),
    findingLines(report.findings, options),
    noteLines(report, options),
  );
}

export function renderDefine(report: DefineReport, options: TextOptions): string {
  const { path, text, written, ok } = report;
  const name = path.replace(/.*[\\/]|\.Package\.json$/g, '');
  const outcome = written ? 'Wrote ' : text === null ? '' : ok ? 'Would write ' : 'Did not write ';
  return paragraphs(
    [verdictLine(report, outcome + path, options), ...indented([nameOf(report.checkout)])],
    text !== null && !written && ok ? text.trimEnd().split('\n').map(printable) : [],
    findingLines(report.findings, { ...options, verbose: true }),
    indented(written ? [`Next: carla-package build --packages ${name}`] : []),
  );
}

export function renderLint(report: LintReport, options: TextOptions): string {
  const subject = report.checkout ? `Against the ${nameOf(report.checkout)}` : 'Without a checkout';
  return paragraphs(
    [verdictLine(report, subject, options)],
    findingLines(report.findings, { ...options, verbose: true }),
  );
}
