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
export * from './commands/add-ons.js';
export * from './commands/build.js';
export * from './commands/clean.js';
export * from './commands/definitions.js';
export * from './commands/diff.js';
export * from './commands/explain.js';
export * from './commands/files.js';
export * from './commands/inspect.js';
export * from './commands/pack.js';
export * from './commands/run.js';
export * from './commands/scope.js';
export * from './commands/size.js';
export * from './commands/why.js';
export { readConfig, type ConfigOptions, type ConfiguredOptions } from './config/read.js';
export type { CheckoutOptions, CommandOptions, ProgramOptions } from './context.js';
export { writeJunit } from './report-files.js';
export type { BuildOptions } from './settings/build-options.js';
