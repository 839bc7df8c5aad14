import type { ArchiveReport } from './archive.js';
import type { BuildReport, DoctorReport } from './build.js';
import type { CleanReport } from './clean.js';
import type { DefineReport, LintReport } from './definition.js';
import type { DiffReport } from './diff.js';
import type { ExplainReport } from './explain.js';
import type { ExtractReport, ListReport } from './files.js';
import type { AddOnsReport, ImportReport, RemoveReport } from './import.js';
import type { InspectReport } from './inspect.js';
import type { RunReport } from './run.js';
import type { ScopeReport } from './scope.js';
import type { SizeReport } from './size.js';
import type { WhyReport } from './why.js';

/** The report of each command. */
export interface CommandReports {
  addons: AddOnsReport;
  archive: ArchiveReport;
  build: BuildReport;
  clean: CleanReport;
  define: DefineReport;
  diff: DiffReport;
  doctor: DoctorReport;
  explain: ExplainReport;
  extract: ExtractReport;
  import: ImportReport;
  inspect: InspectReport;
  lint: LintReport;
  list: ListReport;
  pack: BuildReport;
  remove: RemoveReport;
  run: RunReport;
  scope: ScopeReport;
  size: SizeReport;
  why: WhyReport;
}
