import type { Report } from '../report.js';

/** What differs between two packages. */
export interface DiffReport extends Report {
  added: string[];
  removed: string[];
  changed: string[];
  /** Files that cannot be compared without a decoder. */
  undetermined: string[];
  /** Package paths of playable maps. */
  maps: { added: string[]; removed: string[] };
  commits: { name: string; before: string | null; after: string | null }[];
  /** Added, removed and changed files, the biggest change in size first. */
  sizeChanges: { path: string; before: number | null; after: number | null }[];
}
