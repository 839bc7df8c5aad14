import type { ArchiveReport } from './archive.js';
import type { BuildReport, DoctorReport } from './build.js';
import type { DefineReport, LintReport } from './definition.js';
import type { ExplainReport } from './explain.js';
import type { ImportReport } from './import.js';
import type { DiffReport, ExtractReport, InspectReport, ListReport } from './inspect.js';
import type { RunReport } from './run.js';
import type { ScopeReport } from './scope.js';

/** The report of each command. */
export interface CommandReports {
  archive: ArchiveReport;
  build: BuildReport;
  define: DefineReport;
  diff: DiffReport;
  doctor: DoctorReport;
  explain: ExplainReport;
  extract: ExtractReport;
  import: ImportReport;
  inspect: InspectReport;
  lint: LintReport;
  list: ListReport;
  run: RunReport;
  scope: ScopeReport;
}
