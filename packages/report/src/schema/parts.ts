import * as z from 'zod/mini';
import { findingSchema } from './finding.js';

export const strings = z.array(z.string());

export const textByName = z.record(z.string(), z.string());

export const engine = z.enum(['ue4', 'ue5']);

export const report = {
  schemaVersion: z.literal(1),
  ok: z.boolean(),
  verdict: z.enum(['ok', 'failed', 'unproven']),
  notes: strings,
  findings: z.array(findingSchema),
  excusedBy: z.optional(z.string()),
};

export const checkout = z.object({ engine, root: z.string() });

export const artifacts = z.array(z.object({ path: z.string(), size: z.number() }));
