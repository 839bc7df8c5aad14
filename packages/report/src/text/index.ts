import type { Finding } from '../finding.js';
import type { CommandReports } from '../reports/commands.js';
import type { ErrorReport } from '../reports/error.js';
import { printable } from '../wording/printable.js';
import { renderBuild, renderDoctor } from './build.js';
import { renderDefine, renderLint } from './definition.js';
import { renderExplain } from './diagnosis.js';
import { renderDiff } from './diff.js';
import { renderArchive, renderExtract, renderList } from './files.js';
import { findingLines } from './findings.js';
import { renderAddOns, renderImport, renderRemove } from './import.js';
import { renderInspect } from './inspect.js';
import { renderRun } from './run.js';
import { renderScope } from './scope.js';
import { renderSize } from './size.js';
import { colorsFor, paragraphs, type TextOptions } from './style.js';
import { renderWhy } from './why.js';

export { printable, type TextOptions };

const RENDERERS: {
  [Command in keyof CommandReports]: (report: CommandReports[Command], options: TextOptions) => string;
} = {
  addons: renderAddOns,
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
  pack: renderBuild,
  remove: renderRemove,
  run: renderRun,
  scope: renderScope,
  size: renderSize,
  why: renderWhy,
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
