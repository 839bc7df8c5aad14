import * as z from 'zod/mini';
import { checkout, report } from './parts.js';

export const defineSchema = z.object({
  ...report,
  checkout,
  path: z.string(),
  text: z.nullable(z.string()),
  written: z.boolean(),
});

export const lintSchema = z.object({ ...report, checkout: z.nullable(checkout) });
