import * as z from 'zod/mini';
import { object } from './object.js';
import type { Report } from './report.js';

const mapCostFields = object({
  name: z.string(),
  /** Package path. */
  path: z.string(),
  /** The map and every asset that it leads to, sub-levels and cells included. */
  total: z.number(),
  /** The part of that which nothing else needs. */
  exclusive: z.number(),
});

/** What a playable map costs, in bytes. */
export interface MapCost extends z.infer<typeof mapCostFields> {}

const sizedPathFields = object({ path: z.string(), size: z.number() });

/** A file, folder or asset, and its bytes. */
export interface SizedPath extends z.infer<typeof sizedPathFields> {}

export const sizeFields = object({
  /** The package or checkout. */
  path: z.string(),
  /** A package's files, those in containers at their decoded size; or the source files that a cook would load. */
  total: z.number(),
  /** What a package takes unpacked, with its containers as they are stored; null for a checkout. */
  onDisk: z.nullable(z.number()),
  /** Whether some references could not be read, so that maps may cost more. A finding says why. */
  isLowerBound: z.boolean(),
  /** The biggest first. */
  maps: z.array(mapCostFields),
  /** What the maps cost together, with each asset counted once. */
  allMaps: z.number(),
  /** Folders that do not overlap and add up to `total`, the biggest first. `A/*` is the files directly in `A`. */
  folders: z.array(sizedPathFields),
  /** The largest assets, by package path. */
  assets: z.array(sizedPathFields),
  /** The largest files that are no part of an asset. */
  files: z.array(sizedPathFields),
});

/** What a package or a cook scope costs, in bytes. */
export interface SizeReport extends Report, z.infer<typeof sizeFields> {}
