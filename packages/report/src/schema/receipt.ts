import * as z from 'zod/mini';
import type { Receipt } from '../receipt.js';
import { smokeOutcome } from './build.js';
import { findingSchema } from './finding.js';

const sha256 = z.string().check(z.regex(/^[0-9a-f]{64}$/));

/** Validates a parsed `*.receipt.json`. */
export const receiptSchema: z.ZodMiniType<Receipt> = z.object({
  receiptVersion: z.literal(1),
  createdAt: z.string(),
  engine: z.enum(['ue4', 'ue5']),
  commits: z.record(z.string(), z.string()),
  uncommitted: z.optional(z.record(z.string(), z.boolean())),
  options: z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())])),
  scope: z.array(z.string()),
  archive: z.nullable(z.object({ name: z.string(), size: z.number(), modifiedAt: z.string(), sha256 })),
  containers: z.array(
    z.object({ path: z.string(), size: z.number(), sha256, indexHash: z.nullable(sha256) }),
  ),
  releaseMetadata: z.optional(z.object({ name: z.string(), size: z.number(), sha256 })),
  smoke: z.optional(smokeOutcome),
  verdict: z.optional(z.enum(['ok', 'failed', 'unproven'])),
  findings: z.array(findingSchema),
});
