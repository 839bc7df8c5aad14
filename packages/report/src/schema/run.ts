import * as z from 'zod/mini';
import { report } from './parts.js';

export const runSchema = z.object({
  ...report,
  path: z.string(),
  port: z.number(),
  map: z.nullable(z.string()),
  bootSeconds: z.nullable(z.number()),
});
