import type * as z from 'zod/mini';
import { COMMAND_SCHEMAS, type CommandReports } from '../reports/commands.js';
import { errorFields, type ErrorReport } from '../reports/error.js';
import { receiptFields, type Receipt } from '../reports/receipt.js';
import { reportWith } from '../reports/report.js';

/** Validates what each command prints under `--json`. Fields that a later release adds are dropped, not refused. */
export const reportSchemas: { [Command in keyof CommandReports]: z.ZodMiniType<CommandReports[Command]> } =
  COMMAND_SCHEMAS;

/** Validates what `--json` prints in place of a report. */
export const errorReportSchema = reportWith<ErrorReport>(errorFields);

/** Validates a parsed `*.receipt.json`. */
export const receiptSchema: z.ZodMiniType<Receipt> = receiptFields;
