import * as z from 'zod/mini';
import { LEFTOVER_KINDS } from '../leftover-kinds.js';
import { checkout, report } from './parts.js';

const leftovers = z.array(
  z.object({ path: z.string(), size: z.number(), kind: z.enum(LEFTOVER_KINDS), modifiedAt: z.string() }),
);

export const cleanSchema = z.object({
  ...report,
  checkout,
  removable: leftovers,
  kept: leftovers,
  leftAlone: z.array(z.object({ path: z.string(), reason: z.string() })),
  deleted: z.boolean(),
});
