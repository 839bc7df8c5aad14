import * as z from 'zod/mini';
import { packagedMap } from './inspect.js';
import { object } from './object.js';
import type { Report } from './report.js';

const installedAddOnFields = object({
  name: z.string(),
  kind: z.enum(['asset-package', 'content-pack']),
  /** A pack's own version, or the CARLA tag in an asset package's file name. */
  version: z.nullable(z.string()),
  /** The names of its playable maps. */
  maps: z.array(z.string()),
  /** The file name that it was imported from; null for a pack that something else installed. */
  archive: z.nullable(z.string()),
});

/** An asset package or a content pack in a release. */
export interface InstalledAddOn extends z.infer<typeof installedAddOnFields> {}

export const importFields = object({
  release: z.string(),
  dryRun: z.optional(z.boolean()),
  addons: z.optional(z.array(installedAddOnFields)),
  added: z.array(z.string()),
  replaced: z.array(z.string()),
  /** Files that the release already held and that were left alone. */
  kept: z.array(z.string()),
  /** Files that only the replaced version of an add-on had. */
  removed: z.optional(z.array(z.string())),
  /** The archives' maps, as the release now holds them. */
  maps: z.array(packagedMap),
});

/** What `import` did to a release, or under `dryRun` would do. Paths are relative to the release. */
export interface ImportReport extends Report, z.infer<typeof importFields> {}

export const addOnsFields = object({ addons: z.array(installedAddOnFields) });

/** The add-ons that a release holds. */
export interface AddOnsReport extends Report, z.infer<typeof addOnsFields> {}

export const removeFields = object({
  release: z.string(),
  name: z.string(),
  dryRun: z.boolean(),
  removed: z.array(z.string()),
  /** Files that went back to the release's own content, or to another add-on's. */
  restored: z.array(z.string()),
  /** Files that stay because they were changed, or put into a pack's folder, since it was installed. */
  kept: z.array(z.string()),
});

/** What `remove` did to a release, or under `dryRun` would do. Paths are relative to the release. */
export interface RemoveReport extends Report, z.infer<typeof removeFields> {}
