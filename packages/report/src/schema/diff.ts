import * as z from 'zod/mini';
import { report, strings } from './parts.js';

export const diffSchema = z.object({
  ...report,
  added: strings,
  removed: strings,
  changed: strings,
  undetermined: strings,
  maps: z.object({ added: strings, removed: strings }),
  commits: z.array(
    z.object({ name: z.string(), before: z.nullable(z.string()), after: z.nullable(z.string()) }),
  ),
  sizeChanges: z.array(
    z.object({ path: z.string(), before: z.nullable(z.number()), after: z.nullable(z.number()) }),
  ),
});
