import * as z from 'zod/mini';
import { report, strings } from './parts.js';

const sizes = { before: z.number(), after: z.number() };
const sizesOrNone = { before: z.nullable(z.number()), after: z.nullable(z.number()) };

export const diffSchema = z.object({
  ...report,
  sizes: z.optional(z.object(sizes)),
  mapSizes: z.optional(z.array(z.object({ name: z.string(), path: z.string(), ...sizesOrNone }))),
  folderSizes: z.optional(z.array(z.object({ path: z.string(), ...sizes }))),
  added: strings,
  removed: strings,
  changed: strings,
  undetermined: strings,
  maps: z.object({ added: strings, removed: strings }),
  commits: z.array(
    z.object({ name: z.string(), before: z.nullable(z.string()), after: z.nullable(z.string()) }),
  ),
  sizeChanges: z.array(z.object({ path: z.string(), ...sizesOrNone })),
});
