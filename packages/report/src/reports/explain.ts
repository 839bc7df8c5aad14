import type { Open } from '../open.js';
import type { Report } from '../report.js';

export const CAUSES = [
  'disk-full',
  'out-of-memory',
  'running-as-root',
  'engine-root-invalid',
  'path-with-spaces',
  'path-too-long',
  'windows-sdk-missing',
  'version-tag-missing',
  'gpu-failure',
  'library-missing',
  'download-failed',
  'package-json-not-found',
  'package-json-invalid',
  'content-missing',
  'content-damaged',
  'content-mismatch',
  'town15-uncookable',
  'map-not-cooked',
  'python-module-missing',
  'python-artifact-missing',
  'numpy-too-new',
  'python-headers-missing',
  'wheel-mismatch',
  'argument-refused',
  'stock-engine',
  'compiler-missing',
  'plugin-missing',
  'editor-not-built',
  'link-error',
  'conflicting-build',
  'dlss-sdk-missing',
  'preset-invalid',
  'not-configured',
  'editor-hang',
  'zen-stall',
  'copy-failed',
  'plugins-dir-missing',
  'extra-file-missing',
  'server-not-staged',
  'content-pack-leak',
  'release-metadata-incomplete',
  'archive-failed',
  'archive-truncated',
  'import-conflict',
  'corrupt-cooked-asset',
  'opendrive-missing',
  'map-not-in-cook-list',
  'package-not-imported',
  'port-in-use',
  'stdin-closed',
] as const;

/** A cause that this release knows. */
export type Cause = (typeof CAUSES)[number];

/** Why a build or a server failed. */
export interface Diagnosis {
  /** A slug such as `out-of-memory`; null for a failure that is not in the catalogue. */
  cause: Open<Cause> | null;
  /** The cause in a sentence. */
  summary: string;
  /** 1-based number of the line that shows it best; null when no line does. */
  line: number | null;
  fix: string;
  /** That line and a few around it, without colour codes. */
  context: { line: number; text: string }[];
  /** How many lines show the same fault. */
  occurrences: number;
  /** True when the log shows neither an error nor an end, so that nothing is known to have failed. */
  inconclusive?: boolean;
}

/** The reading of a build's log, or a server's. */
export interface ExplainReport extends Report {
  /** Null for a good build and a healthy server. */
  diagnosis: Diagnosis | null;
}
