import * as z from 'zod/mini';
import { CHECK_IDS } from '../checks/index.js';
import type { Finding } from '../finding.js';
import { openEnum } from './open.js';

export const findingSchema: z.ZodMiniType<Finding> = z.object({
  id: openEnum(CHECK_IDS),
  status: z.enum(['pass', 'warn', 'fail', 'skip']),
  message: z.string(),
  fix: z.optional(z.string()),
  path: z.optional(z.string()),
  subject: z.optional(z.string()),
  skipped: z.optional(z.enum(['unproven', 'excused'])),
});
