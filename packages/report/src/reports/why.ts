import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

export const whyFields = object({
  /** The package or checkout. */
  path: z.string(),
  /** The asset's package path. */
  asset: z.string(),
  /** The bytes of its files; null for an asset that is referred to but is not there. */
  size: z.nullable(z.number()),
  /** For each root that reaches the asset, the shortest list of package paths from it to the asset. */
  chains: z.array(z.array(z.string())),
  /** What each chain starts from: a playable map, another asset that is always there, or a folder that is cooked whole. */
  roots: z.array(object({ kind: z.enum(['map', 'asset', 'folder']), path: z.string() })),
  /** The assets that refer to it directly. */
  dependents: z.array(z.string()),
  /** The assets that it refers to directly. */
  dependencies: z.array(z.string()),
});

/** How an asset gets into a package or a cook. */
export interface WhyReport extends Report, z.infer<typeof whyFields> {}
