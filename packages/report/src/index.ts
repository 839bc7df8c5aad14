export { isSystemError } from '@carla/kit';
export type {
  Cause,
  CheckHelp,
  CheckId,
  CheckStage,
  CheckTables,
  IdsOf,
  KnownCauses,
  KnownChecks,
} from './checks.js';
export { PackagingError, withTypedErrors, type ErrorCode } from './error.js';
export { about, excused, fail, pass, skip, unproven, warn } from './finding.js';
export { isBinding, parseExcuse } from './ignoring.js';
export { LEFTOVER_KINDS, type LeftoverKind } from './leftover-kinds.js';
export type { Open } from './open.js';
export { option, respellOptions } from './options.js';
export { describeHighlight } from './wording/highlights.js';
export { originIn, receiptPathFor, receiptPathsFor } from './receipt.js';
export { createReport, type VerdictOptions } from './report.js';
// Only types leave reports/ here, so that this entry point does not load zod.
export type { ArchiveReport } from './reports/archive.js';
export type {
  BuildPlan,
  BuildReport,
  Checkout,
  CommandStep,
  DoctorReport,
  Phase,
  PlannedArtifact,
  RemoveStep,
} from './reports/build.js';
export type { CleanReport, Leftover } from './reports/clean.js';
export type { CommandReports } from './reports/commands.js';
export type { DefineReport, LintReport } from './reports/definition.js';
export type { ComparedSide, DiffReport, Highlight } from './reports/diff.js';
export type { ErrorReport } from './reports/error.js';
export type { Diagnosis, ExplainReport } from './reports/explain.js';
export type { ExtractReport, ListReport, ListedEntry } from './reports/files.js';
export type { Finding, Status } from './reports/finding.js';
export type { AddOnsReport, ImportReport, InstalledAddOn, RemoveReport } from './reports/import.js';
export type { IngestPlan, IngestReport } from './reports/ingest.js';
export type { Depth, InspectReport, PackageSummary, PackagedMap, PackagedWheel } from './reports/inspect.js';
export type { InstallReport } from './reports/install.js';
export type { Origin } from './reports/origin.js';
export type { Receipt, RecordedArchive, RecordedContainer } from './reports/receipt.js';
export type { Report, Verdict } from './reports/report.js';
export type { LoadedMap, RunReport, SmokeOutcome } from './reports/run.js';
export type { DataState, ScopeReport, ScopedMap } from './reports/scope.js';
export type { MapCost, SizeReport, SizedPath } from './reports/size.js';
export type {
  ImportMap,
  ImportPackage,
  ImportProp,
  ImportTile,
  LintedFile,
  MeshesByRole,
} from './reports/sources.js';
export type { WhyReport } from './reports/why.js';
export type { Environment, Logger, TaskEvent, TaskOptions } from './task.js';
export { shellWords } from './shell-words.js';
