import * as z from 'zod/mini';
import { LEFTOVER_KINDS } from '../leftover-kinds.js';
import { checkout } from './build.js';
import { object } from './object.js';
import type { Report } from './report.js';

const leftoverFields = object({
  path: z.string(),
  /** In bytes. A folder's is that of its files. */
  size: z.number(),
  kind: z.enum(LEFTOVER_KINDS),
  /** ISO 8601. */
  modifiedAt: z.string(),
});

/** A file or folder that an earlier build left. */
export interface Leftover extends z.infer<typeof leftoverFields> {}

export const cleanFields = object({
  checkout,
  /** What `delete` removes or, when `deleted` is set, has removed. */
  removable: z.array(leftoverFields),
  /** Output of builds that `keep`, `only` or a running server holds back. */
  kept: z.array(leftoverFields),
  /** What lies among the packages and is never removed, because nothing shows that a build wrote it as it is. */
  leftAlone: z._default(z.array(object({ path: z.string(), reason: z.string() })), []),
  deleted: z.boolean(),
});

/** What earlier builds left in a checkout. */
export interface CleanReport extends Report, z.infer<typeof cleanFields> {}
