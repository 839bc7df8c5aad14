import type { Report } from '../report.js';

/** What differs between two packages. */
export interface DiffReport extends Report {
  /** The bytes of the compared files, as `size` counts them. Absent when a side could not be listed. */
  sizes?: { before: number; after: number };
  /** The playable maps whose whole cost changed, the biggest change first. Null where a side lacks the map. */
  mapSizes?: { name: string; path: string; before: number | null; after: number | null }[];
  /** The folders in which sizes changed, which do not overlap. `A/*` is the files directly in `A`. */
  folderSizes?: { path: string; before: number; after: number }[];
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
