import * as z from 'zod/mini';
import type { Finding } from '../finding.js';

export const findingSchema: z.ZodMiniType<Finding> = z.object({
  id: z.string(),
  status: z.enum(['pass', 'warn', 'fail', 'skip']),
  message: z.string(),
  fix: z.optional(z.string()),
  path: z.optional(z.string()),
  subject: z.optional(z.string()),
});
