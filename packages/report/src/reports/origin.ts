import * as z from 'zod/mini';
import { object } from './object.js';
import { smokeOutcome } from './run.js';

const originFields = object({
  /** The name of its file or folder. */
  name: z.string(),
  /** Of an archive's own file. */
  sha256: z.optional(z.string()),
  /** ISO 8601, UTC. */
  builtAt: z.optional(z.string()),
  /** By repository, as in a receipt. Downloaded UE4 content has its version in place of a commit. */
  commits: z.optional(z.record(z.string(), z.string())),
  /** The repositories that had uncommitted changes. */
  uncommitted: z.optional(z.array(z.string())),
  smoke: z.optional(smokeOutcome),
});

/** Which artifact a report is about, and what its receipt says of its build. What is not known is left out. */
export interface Origin extends z.infer<typeof originFields> {}

export const origin: z.ZodMiniType<Origin> = originFields;
