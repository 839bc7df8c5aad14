import type { Finding } from './finding.js';
import type { Verdict } from './report.js';
import type { SmokeOutcome } from './reports/build.js';

/** What a build wrote, stored beside its artifact. */
export interface Receipt {
  receiptVersion: 1;
  /** ISO 8601, UTC. */
  createdAt: string;
  engine: 'ue4' | 'ue5';
  /** Git commits by repository (`carla`, `content`, `engine`). Unknown ones are left out. */
  commits: Record<string, string>;
  /** Whether each of those had uncommitted changes when the build started. Unknown ones are left out. */
  uncommitted?: Record<string, boolean>;
  /** What took effect, which is not always what was asked for. */
  options: Record<string, string | boolean | string[]>;
  /** Package paths of the maps that were asked for. */
  scope: string[];
  /** Null when the build made only a folder. */
  archive: RecordedArchive | null;
  containers: RecordedContainer[];
  /** UE5: the file beside the package that its content packs are built against. */
  releaseMetadata?: { name: string; size: number; sha256: string };
  /** Present when the release was booted. */
  smoke?: SmokeOutcome;
  /** The build's verdict on this artifact. Receipts of earlier releases lack it. */
  verdict?: Verdict;
  findings: Finding[];
}

/** The archive of a build. */
export interface RecordedArchive {
  name: string;
  size: number;
  /** Modification time, ISO 8601. */
  modifiedAt: string;
  sha256: string;
}

/** One `.pak`, `.utoc` or `.ucas` file of a build. */
export interface RecordedContainer {
  /** Relative to the package, as `list` prints it. */
  path: string;
  size: number;
  sha256: string;
  /** SHA-256 of the part that describes the content. Null for a `.ucas`, which has none. */
  indexHash: string | null;
}

/** Where the receipt of a package folder or archive is kept. A folder and its archive share one. */
export function receiptPathFor(artifactPath: string): string {
  return `${artifactPath.replace(/[\\/]+$/, '').replace(/\.(tar\.gz|tgz|tar|zip)$/i, '')}.receipt.json`;
}

/**
 * Where to look for the receipt of a package folder or archive; the first file that exists counts. An archive has
 * `NAME.tar.gz.receipt.json` when another artifact beside it owns `NAME.receipt.json`.
 */
export function receiptPathsFor(artifactPath: string): string[] {
  const own = `${artifactPath.replace(/[\\/]+$/, '')}.receipt.json`;
  return [...new Set([own, receiptPathFor(artifactPath)])];
}
