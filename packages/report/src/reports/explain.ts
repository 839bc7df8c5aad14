import type { Report } from '../report.js';

/** Why a build failed. */
export interface Diagnosis {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: string | null;
  /** The cause in a sentence. */
  summary: string;
  /** 1-based number of the line that shows it best; null when no line does. */
  line: number | null;
  fix: string;
  /** That line and a few around it, without colour codes. */
  context: { line: number; text: string }[];
  /** How many lines show the same fault. */
  occurrences: number;
}

/** The reading of a build log. */
export interface ExplainReport extends Report {
  /** Null for a good build. */
  diagnosis: Diagnosis | null;
}
