import * as z from 'zod/mini';
import { finding } from './finding.js';
import { packageSummary } from './inspect.js';
import { object } from './object.js';
import { verdict } from './report.js';
import { smokeOutcome } from './run.js';

const sha256 = z.string().check(z.regex(/^[0-9a-f]{64}$/));

const recordedArchiveFields = object({
  name: z.string(),
  size: z.number(),
  /** Modification time, ISO 8601. */
  modifiedAt: z.string(),
  sha256,
});

/** The archive of a build. */
export interface RecordedArchive extends z.infer<typeof recordedArchiveFields> {}

const recordedContainerFields = object({
  /** Relative to the package, as `list` prints it. */
  path: z.string(),
  size: z.number(),
  sha256,
  /** SHA-256 of the part that describes the content. Null for a `.ucas`, which has none. */
  indexHash: z.nullable(sha256),
});

/** One `.pak`, `.utoc` or `.ucas` file of a build. */
export interface RecordedContainer extends z.infer<typeof recordedContainerFields> {}

export const receiptFields = object({
  receiptVersion: z.literal(1),
  /** ISO 8601, UTC. */
  createdAt: z.string(),
  engine: z.enum(['ue4', 'ue5']),
  /** Git commits by repository (`carla`, `content`, `engine`). Unknown ones are left out. */
  commits: z.record(z.string(), z.string()),
  /** Whether each of those had uncommitted changes when the build started. Unknown ones are left out. */
  uncommitted: z.optional(z.record(z.string(), z.boolean())),
  /** UE4: the version of content that was downloaded and not cloned, such as `20250912_2171890`. */
  contentVersion: z.optional(z.string()),
  /** What took effect, which is not always what was asked for. */
  options: z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())])),
  /** Package paths of the maps that were asked for. */
  scope: z.array(z.string()),
  /** Null when the build made only a folder. */
  archive: z.nullable(recordedArchiveFields),
  containers: z.array(recordedContainerFields),
  /** UE5: the file beside the package that its content packs are built against. */
  releaseMetadata: z.optional(object({ name: z.string(), size: z.number(), sha256 })),
  /** What inspection found in the artifact, which `diff` compares. Receipts of earlier releases lack it. */
  package: z.optional(packageSummary),
  /** Present when the release was booted. */
  smoke: z.optional(smokeOutcome),
  /** The build's verdict on this artifact. Receipts of earlier releases lack it. */
  verdict: z.optional(verdict),
  findings: z.array(finding),
});

/** What a build wrote, stored beside its artifact. */
export interface Receipt extends z.infer<typeof receiptFields> {}
