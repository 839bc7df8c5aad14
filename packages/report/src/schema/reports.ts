import * as z from 'zod/mini';
import { ERROR_CODES } from '../error.js';
import type { CommandReports } from '../reports/commands.js';
import type { ErrorReport } from '../reports/error.js';
import { buildSchema, doctorSchema } from './build.js';
import { cleanSchema } from './clean.js';
import { defineSchema, lintSchema } from './definition.js';
import { diffSchema } from './diff.js';
import { explainSchema } from './explain.js';
import { archiveSchema, extractSchema, listSchema } from './files.js';
import { addOnsSchema, importSchema, removeSchema } from './import.js';
import { inspectSchema } from './inspect.js';
import { openEnum } from './open.js';
import { report } from './parts.js';
import { runSchema } from './run.js';
import { scopeSchema } from './scope.js';
import { sizeSchema } from './size.js';
import { whySchema } from './why.js';

/** Validates what each command prints under `--json`. Fields that a later release adds are dropped, not refused. */
export const reportSchemas: { [Command in keyof CommandReports]: z.ZodMiniType<CommandReports[Command]> } = {
  addons: addOnsSchema,
  archive: archiveSchema,
  build: buildSchema,
  clean: cleanSchema,
  define: defineSchema,
  diff: diffSchema,
  doctor: doctorSchema,
  explain: explainSchema,
  extract: extractSchema,
  import: importSchema,
  inspect: inspectSchema,
  lint: lintSchema,
  list: listSchema,
  pack: buildSchema,
  remove: removeSchema,
  run: runSchema,
  scope: scopeSchema,
  size: sizeSchema,
  why: whySchema,
};

/** Validates what `--json` prints in place of a report. */
export const errorReportSchema: z.ZodMiniType<ErrorReport> = z.object({
  ...report,
  error: z.object({
    code: openEnum([...ERROR_CODES, 'internal']),
    message: z.string(),
    fix: z.optional(z.string()),
  }),
});
