import type { Report } from '../report.js';

/** A file of a package, loose or inside a container. */
export interface ListedEntry {
  path: string;
  /** Decoded size in bytes. */
  size: number;
  /** The container that holds it. */
  container?: string;
  sha256?: string;
}

/** The files of a package. */
export interface ListReport extends Report {
  entries: ListedEntry[];
  /** Paths that a deleted record in a `.pak` hides. They are not among `entries`. */
  deleted?: string[];
}

/** The files that `extract` wrote. */
export interface ExtractReport extends Report {
  out: string;
  entries: ListedEntry[];
}
