import * as z from 'zod/mini';
import { report } from './parts.js';

export const sizeSchema = z.object({
  ...report,
  total: z.number(),
  maps: z.array(z.object({ name: z.string(), total: z.number(), exclusive: z.number() })),
});
