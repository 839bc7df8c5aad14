import * as z from 'zod/mini';
import { maps } from './inspect.js';
import { report, strings } from './parts.js';

const addons = z.array(
  z.object({
    name: z.string(),
    kind: z.enum(['asset-package', 'content-pack']),
    version: z.nullable(z.string()),
    maps: strings,
    archive: z.nullable(z.string()),
  }),
);

export const importSchema = z.object({
  ...report,
  release: z.string(),
  dryRun: z.optional(z.boolean()),
  addons: z.optional(addons),
  added: strings,
  replaced: strings,
  kept: strings,
  removed: z.optional(strings),
  maps,
});

export const addOnsSchema = z.object({ ...report, addons });

export const removeSchema = z.object({
  ...report,
  release: z.string(),
  name: z.string(),
  dryRun: z.boolean(),
  removed: strings,
  restored: strings,
  kept: strings,
});
