export { PackagingError } from '@carla/report';
export type {
  ArchiveReport,
  BuildReport,
  DefineReport,
  DiffReport,
  DoctorReport,
  ExplainReport,
  ExtractReport,
  Finding,
  ImportReport,
  InspectReport,
  LintReport,
  ListReport,
  Report,
  RunReport,
  ScopeReport,
  TaskEvent,
} from '@carla/report';
export {
  define,
  importPackage,
  lint,
  type DefineOptions,
  type ImportOptions,
} from './commands/asset-packages.js';
export { build, doctor } from './commands/build.js';
export { explain } from './commands/explain.js';
export {
  archive,
  diff,
  extract,
  list,
  type ArchiveOptions,
  type DiffOptions,
  type ExtractOptions,
  type ListOptions,
} from './commands/files.js';
export { inspect, type InspectOptions } from './commands/inspect.js';
export { run, type RunOptions } from './commands/run.js';
export { scope, type ScopeOptions } from './commands/scope.js';
export type { CheckoutOptions, CommandOptions, ProgramOptions } from './context.js';
export { writeJunit } from './report-files.js';
export type { BuildOptions } from './settings/build-options.js';
