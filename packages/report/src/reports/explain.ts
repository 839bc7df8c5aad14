import * as z from 'zod/mini';
import type { Cause } from '../checks.js';
import type { Open } from '../open.js';
import { object } from './object.js';
import type { Report } from './report.js';

const diagnosisFields = object({
  cause: z.nullable(z.string()),
  /** The cause in a sentence. */
  summary: z.string(),
  /** 1-based number of the line that shows it best; null when no line does. */
  line: z.nullable(z.number()),
  fix: z.string(),
  /** That line and a few around it, without colour codes. */
  context: z.array(object({ line: z.number(), text: z.string() })),
  /** How many lines show the same fault. */
  occurrences: z.number(),
  /** True when the log shows neither an error nor an end, so that nothing is known to have failed. */
  inconclusive: z.optional(z.boolean()),
});

/** Why a build or a server failed. */
export interface Diagnosis extends z.infer<typeof diagnosisFields> {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: Open<Cause> | null;
}

export const diagnosis: z.ZodMiniType<Diagnosis> = diagnosisFields;

export const explainFields = object({
  /** Null for a good build and a healthy server. */
  diagnosis: z.nullable(diagnosisFields),
});

/** The reading of a build's log, or a server's. */
export interface ExplainReport extends Report, z.infer<typeof explainFields> {}
