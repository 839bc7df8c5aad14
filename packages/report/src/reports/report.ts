import * as z from 'zod/mini';
import { finding } from './finding.js';
import { object } from './object.js';

export const verdict = z.enum(['ok', 'failed', 'unproven']);

/** `unproven` means that nothing failed, but a needed check could not run. */
export type Verdict = z.infer<typeof verdict>;

const reportFields = object({
  schemaVersion: z.literal(1),
  /** True only when the verdict is `ok`. */
  ok: z.boolean(),
  /** It is `failed` when a finding fails, or warns under `strict`. */
  verdict,
  /** Limits of this CARLA version and other remarks. They never affect `ok`. */
  notes: z.array(z.string()),
  findings: z.array(finding),
  /** The config file that turned a check off, when one did. */
  excusedBy: z.optional(z.string()),
});

/** What every command returns. Fields are only ever added. */
export interface Report extends z.infer<typeof reportFields> {}

/**
 * The schema of a whole report, from the fields that its command adds. A stored report may lack the fields that were
 * added after it was written: a list then defaults to empty, and `verdict` follows from `ok`.
 */
export function reportWith<Whole extends Report>(
  fields: z.ZodMiniObject & z.ZodMiniType<Omit<Whole, keyof Report>>,
): z.ZodMiniType<Whole> {
  const stored = z.extend(z.partial(reportFields, { verdict: true }), fields.shape);
  return z.pipe(
    stored,
    z.transform(
      (report) => ({ ...report, verdict: report.verdict ?? (report.ok ? 'ok' : 'failed') }) as Whole,
    ),
  );
}
