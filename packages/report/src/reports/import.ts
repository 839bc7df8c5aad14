import type { Report } from '../report.js';
import type { PackagedMap } from './inspect.js';

/** What `import` did to a release. Paths are relative to the release. */
export interface ImportReport extends Report {
  release: string;
  added: string[];
  replaced: string[];
  /** Files that the release already held and that were left alone. */
  kept: string[];
  /** The archive's maps, as the release now holds them. */
  maps: PackagedMap[];
}

/** The add-ons that a release holds. */
export interface AddOnsReport extends Report {
  addons: { name: string; version: string | null; maps: string[] }[];
}

/** What `remove` did to a release. */
export interface RemoveReport extends Report {
  release: string;
}
