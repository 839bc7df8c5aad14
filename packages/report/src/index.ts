export { isSystemError } from '@carla/kit';
export { CHECK_GROUPS, CHECK_IDS, type CheckId } from './checks/index.js';
export { PackagingError, withTypedErrors, type ErrorCode } from './error.js';
export { about, excused, fail, pass, skip, unproven, warn, type Finding, type Status } from './finding.js';
export { BINDING_CHECKS, isBinding, parseExcuse } from './ignoring.js';
export { LEFTOVER_KINDS, type LeftoverKind } from './leftover-kinds.js';
export type { Open } from './open.js';
export { option, respellOptions } from './options.js';
export {
  receiptPathFor,
  receiptPathsFor,
  type Receipt,
  type RecordedArchive,
  type RecordedContainer,
} from './receipt.js';
export { createReport, type Report, type Verdict, type VerdictOptions } from './report.js';
export type * from './reports/archive.js';
export type * from './reports/build.js';
export type * from './reports/clean.js';
export type * from './reports/commands.js';
export type * from './reports/definition.js';
export type * from './reports/diff.js';
export type * from './reports/error.js';
export type * from './reports/explain.js';
export type * from './reports/files.js';
export type * from './reports/import.js';
export type * from './reports/inspect.js';
export type * from './reports/run.js';
export type * from './reports/scope.js';
export type * from './reports/size.js';
export type * from './reports/why.js';
export type { Environment, Logger, Phase, TaskEvent, TaskOptions } from './task.js';
export { shellWords } from './shell-words.js';
