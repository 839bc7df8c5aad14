import * as z from 'zod/mini';
import { archiveFields, type ArchiveReport } from './archive.js';
import { buildFields, doctorFields, type BuildReport, type DoctorReport } from './build.js';
import { cleanFields, type CleanReport } from './clean.js';
import { defineFields, lintFields, type DefineReport, type LintReport } from './definition.js';
import { diffFields, type DiffReport } from './diff.js';
import { explainFields, type ExplainReport } from './explain.js';
import { extractFields, listFields, type ExtractReport, type ListReport } from './files.js';
import {
  addOnsFields,
  importFields,
  removeFields,
  type AddOnsReport,
  type ImportReport,
  type RemoveReport,
} from './import.js';
import { ingestFields, type IngestReport } from './ingest.js';
import { inspectFields, type InspectReport } from './inspect.js';
import { installFields, type InstallReport } from './install.js';
import { reportWith } from './report.js';
import { runFields, type RunReport } from './run.js';
import { scopeFields, type ScopeReport } from './scope.js';
import { sizeFields, type SizeReport } from './size.js';
import { whyFields, type WhyReport } from './why.js';

export const COMMAND_SCHEMAS = {
  addons: reportWith<AddOnsReport>(addOnsFields),
  archive: reportWith<ArchiveReport>(archiveFields),
  build: reportWith<BuildReport>(z.extend(doctorFields, buildFields.shape)),
  clean: reportWith<CleanReport>(cleanFields),
  define: reportWith<DefineReport>(defineFields),
  diff: reportWith<DiffReport>(diffFields),
  doctor: reportWith<DoctorReport>(doctorFields),
  explain: reportWith<ExplainReport>(explainFields),
  extract: reportWith<ExtractReport>(extractFields),
  import: reportWith<ImportReport>(importFields),
  ingest: reportWith<IngestReport>(ingestFields),
  inspect: reportWith<InspectReport>(inspectFields),
  install: reportWith<InstallReport>(installFields),
  lint: reportWith<LintReport>(lintFields),
  list: reportWith<ListReport>(listFields),
  pack: reportWith<BuildReport>(z.extend(doctorFields, buildFields.shape)),
  remove: reportWith<RemoveReport>(removeFields),
  run: reportWith<RunReport>(runFields),
  scope: reportWith<ScopeReport>(scopeFields),
  size: reportWith<SizeReport>(sizeFields),
  why: reportWith<WhyReport>(whyFields),
};

/** The report of each command. */
export type CommandReports = {
  [Command in keyof typeof COMMAND_SCHEMAS]: z.infer<(typeof COMMAND_SCHEMAS)[Command]>;
};
