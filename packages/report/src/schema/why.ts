import * as z from 'zod/mini';
import { report, strings } from './parts.js';

export const whySchema = z.object({
  ...report,
  path: z.string(),
  asset: z.string(),
  size: z.nullable(z.number()),
  chains: z.array(strings),
  roots: z.array(z.object({ kind: z.enum(['map', 'asset', 'folder']), path: z.string() })),
  dependents: strings,
  dependencies: strings,
});
