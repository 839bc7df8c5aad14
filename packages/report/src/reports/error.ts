import * as z from 'zod/mini';
import { ERROR_CODES, type ErrorCode } from '../error.js';
import type { Open } from '../open.js';
import { object } from './object.js';
import type { Report } from './report.js';

const code: z.ZodMiniType<Open<ErrorCode | 'internal'>> = z.union([
  z.enum([...ERROR_CODES, 'internal']),
  z.string(),
]);

export const errorFields = object({
  error: object({ code, message: z.string(), fix: z.optional(z.string()) }),
});

/** What `--json` prints when a command could not give its report. */
export interface ErrorReport extends Report, z.infer<typeof errorFields> {}
