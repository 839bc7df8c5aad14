import type { Finding } from '../finding.js';
import type { CommandReports } from '../reports/commands.js';
import type { ErrorReport } from '../reports/error.js';
import { renderBuild, renderDefine, renderDoctor, renderLint, renderScope } from './checkout.js';
import { renderExplain } from './diagnosis.js';
import { findingLines } from './findings.js';
import {
  renderArchive,
  renderDiff,
  renderExtract,
  renderImport,
  renderInspect,
  renderList,
  renderRun,
} from './package.js';
import { colorsFor, paragraphs, printable, type TextOptions } from './style.js';

export { printable, type TextOptions };

const RENDERERS: {
  [Command in keyof CommandReports]: (report: CommandReports[Command], options: TextOptions) => string;
} = {
  archive: renderArchive,
  build: renderBuild,
  define: renderDefine,
  diff: renderDiff,
  doctor: renderDoctor,
  explain: renderExplain,
  extract: renderExtract,
  import: renderImport,
  inspect: renderInspect,
  lint: renderLint,
  list: renderList,
  run: renderRun,
  scope: renderScope,
};

/** A command's report for people. The wording may change between releases; for programs there is the JSON. */
export function renderText<Command extends keyof CommandReports>(
  command: Command,
  report: CommandReports[Command],
  options: TextOptions = {},
): string {
  return RENDERERS[command](report, options);
}

/** Findings on their own, the worst first. */
export function renderFindings(findings: readonly Finding[], options: TextOptions = {}): string {
  return paragraphs(findingLines(findings, options));
}

/** An error and its fix. */
export function renderError({ error }: ErrorReport, options: TextOptions = {}): string {
  const colors = colorsFor(options);
  return paragraphs([
    `${colors.bold(colors.red('Error:'))} ${printable(error.message)}`,
    ...(error.fix === undefined ? [] : [`${colors.cyan('Fix:')} ${printable(error.fix)}`]),
  ]);
}
