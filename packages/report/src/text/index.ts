import { printable } from '@carla/kit';
import type { Finding } from '../reports/finding.js';
import type { CommandReports } from '../reports/commands.js';
import type { ErrorReport } from '../reports/error.js';
import { renderBuild, renderDoctor } from './build.js';
import { renderClean } from './clean.js';
import { renderDefine, renderLint } from './definition.js';
import { renderExplain } from './diagnosis.js';
import { renderDiff } from './diff.js';
import { renderArchive, renderExtract, renderList } from './files.js';
import { findingLines, noteLines } from './findings.js';
import { renderAddOns, renderImport, renderRemove } from './import.js';
import { renderIngest } from './ingest.js';
import { renderInspect } from './inspect.js';
import { renderInstall } from './install.js';
import { renderRun } from './run.js';
import { renderScope } from './scope.js';
import { renderSize } from './size.js';
import { colorsFor, paragraphs, type TextOptions } from './style.js';
import { renderWhy } from './why.js';
import { wrap } from './wrap.js';

export { printable, wrap, type TextOptions };

const RENDERERS: {
  [Command in keyof CommandReports]: (report: CommandReports[Command], options: TextOptions) => string;
} = {
  addons: renderAddOns,
  archive: renderArchive,
  build: renderBuild,
  clean: renderClean,
  define: renderDefine,
  diff: renderDiff,
  doctor: renderDoctor,
  explain: renderExplain,
  extract: renderExtract,
  import: renderImport,
  ingest: renderIngest,
  inspect: renderInspect,
  install: renderInstall,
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
  // A listing is one file a line, whatever the width.
  return wrap(RENDERERS[command](report, options), command === 'list' ? undefined : options.width);
}

/** Findings on their own, the worst first. */
export function renderFindings(findings: readonly Finding[], options: TextOptions = {}): string {
  return wrap(paragraphs(findingLines(findings, options)), options.width);
}

/** An error and its fix. */
export function renderError(report: ErrorReport, options: TextOptions = {}): string {
  const { message, fix } = report.error;
  const colors = colorsFor(options);
  const lines = [
    `${colors.bold(colors.red('Error:'))} ${printable(message)}`,
    ...(fix === undefined ? [] : [`${colors.cyan('Fix:')} ${printable(fix)}`]),
    ...noteLines(report, options).map((line) => line.trimStart()),
  ];
  return wrap(paragraphs(lines), options.width);
}
