import * as z from 'zod/mini';
import type { CheckId } from '../checks.js';
import type { Open } from '../open.js';
import { object } from './object.js';

const status = z.enum(['pass', 'warn', 'fail', 'skip']);

/** `skip` means that the check does not apply, could not run or was turned off. It never stands for a pass. */
export type Status = z.infer<typeof status>;

const findingFields = object({
  id: z.string(),
  status,
  message: z.string(),
  /** What to do about it. Every `warn` and `fail` has one. */
  fix: z.optional(z.string()),
  /** The file or folder concerned. */
  path: z.optional(z.string()),
  /** The map or other named thing concerned, as `ignore` takes it in `ID:SUBJECT`. */
  subject: z.optional(z.string()),
  /**
   * Why a `skip` matters. `unproven`: the check is needed and its bytes could not be read. `excused`: the user turned it
   * off, with `ignore` or `depth`. Absent when the check does not apply.
   */
  skipped: z.optional(z.enum(['unproven', 'excused'])),
  /** On an unproven finding: the id of the check that reports why this one could not run, and how to fix that. */
  causedBy: z.optional(z.string()),
});

/** The outcome of one check on one subject. A check may give several. */
export interface Finding extends z.infer<typeof findingFields> {
  /** A check id. Later releases add checks. */
  id: Open<CheckId>;
}

export const finding: z.ZodMiniType<Finding> = findingFields;
