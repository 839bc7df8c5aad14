import type { Report } from '../report.js';

/** The archive that `archive` wrote. */
export interface ArchiveReport extends Report {
  artifacts: { path: string; size: number }[];
  members: number;
  /** Size of the tar stream before compression. */
  unpackedSize: number;
}
