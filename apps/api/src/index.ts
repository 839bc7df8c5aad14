export { PackagingError } from '@carla/report';
export type {
  AddOnsReport,
  ArchiveReport,
  BuildReport,
  CleanReport,
  DefineReport,
  DiffReport,
  DoctorReport,
  ExplainReport,
  ExtractReport,
  Finding,
  ImportReport,
  IngestReport,
  InspectReport,
  InstalledAddOn,
  InstallReport,
  LintReport,
  ListReport,
  RemoveReport,
  Report,
  RunReport,
  ScopeReport,
  SizeReport,
  TaskEvent,
  WhyReport,
} from '@carla/report';
export { BINDING_CHECKS, CHECK_GROUPS, CHECK_IDS } from './check-ids.js';
export * from './commands/index.js';
export { creditConfig, type Excuses } from './config/credit.js';
export { readConfig, type ConfigOptions, type ConfiguredOptions } from './config/read.js';
export { assertOutputFile, type OutputOption } from './output-files.js';
export { writeJunit } from './report-files.js';
export type { PageOptions } from './pages.js';
