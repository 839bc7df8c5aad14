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
  InspectReport,
  InstalledAddOn,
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
export * from './commands/index.js';
export { readConfig, type ConfigOptions, type ConfiguredOptions } from './config/read.js';
export { writeJunit } from './report-files.js';
