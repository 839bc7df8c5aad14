import * as z from 'zod/mini';
import { CAUSES } from '../reports/explain.js';
import { openEnum } from './open.js';
import { report } from './parts.js';

export const diagnosis = z.object({
  cause: z.nullable(openEnum(CAUSES)),
  summary: z.string(),
  line: z.nullable(z.number()),
  fix: z.string(),
  context: z.array(z.object({ line: z.number(), text: z.string() })),
  occurrences: z.number(),
});

export const explainSchema = z.object({ ...report, diagnosis: z.nullable(diagnosis) });
