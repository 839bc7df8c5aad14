import type { Report } from '../report.js';
import type { PackagedMap } from './inspect.js';

/** An asset package or a content pack in a release. */
export interface InstalledAddOn {
  name: string;
  kind: 'asset-package' | 'content-pack';
  /** A pack's own version, or the CARLA tag in an asset package's file name. */
  version: string | null;
  /** The names of its playable maps. */
  maps: string[];
  /** The file name that it was imported from; null for a pack that something else installed. */
  archive: string | null;
}

/** What `import` did to a release, or under `dryRun` would do. Paths are relative to the release. */
export interface ImportReport extends Report {
  release: string;
  dryRun?: boolean;
  addons?: InstalledAddOn[];
  added: string[];
  replaced: string[];
  /** Files that the release already held and that were left alone. */
  kept: string[];
  /** Files that only the replaced version of an add-on had. */
  removed?: string[];
  /** The archives' maps, as the release now holds them. */
  maps: PackagedMap[];
}

/** The add-ons that a release holds. */
export interface AddOnsReport extends Report {
  addons: InstalledAddOn[];
}

/** What `remove` did to a release, or under `dryRun` would do. Paths are relative to the release. */
export interface RemoveReport extends Report {
  release: string;
  name: string;
  dryRun: boolean;
  removed: string[];
  /** Files that went back to the release's own content, or to another add-on's. */
  restored: string[];
  /** Files that stay because they were changed, or put into a pack's folder, since it was installed. */
  kept: string[];
}
