import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { recordContainers } from '@carla/pak-inspector';
import {
  originIn,
  receiptPathFor,
  type Origin,
  type PlannedArtifact,
  type Receipt,
  type TaskOptions,
} from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import writeFileAtomic from 'write-file-atomic';
import { computeChecksums, formatChecksums, type Checksums } from './checksums.js';
import { deliverableOf } from './paths.js';
import { writeReceiptFile } from './receipt-file.js';
import { redactReceipt } from './redact.js';
import type { VerifiedArtifact } from './verify.js';

/** A deliverable with the files that travel with it. */
export interface RecordedArtifact {
  planned: PlannedArtifact;
  path: string;
  checksums: Checksums;
  checksumFile: string;
  receiptFile: string;
  metadata: { path: string; checksums: Checksums } | undefined;
  /** The staged tree of an archive. */
  folder: string | undefined;
  origin?: Origin;
}

/**
 * Writes the checksum file and the receipt beside a deliverable.
 *
 * @param places the folders of this machine that the receipt calls by a name
 */
export async function recordArtifact(
  { planned, hashes, summary, smoke, metadata: metadataFile }: VerifiedArtifact,
  {
    engine,
    commits,
    contentVersion,
    uncommitted,
    options,
    verdict,
    findings,
  }: Pick<
    Receipt,
    'engine' | 'commits' | 'contentVersion' | 'uncommitted' | 'options' | 'verdict' | 'findings'
  >,
  places: Record<string, string | undefined>,
  task: TaskOptions,
): Promise<RecordedArtifact> {
  const path = deliverableOf(planned);
  const checksums =
    hashes?.sha256 === undefined ? await computeChecksums(path, task) : new Map([['', hashes.sha256]]);
  const knownSha256 = new Map([...checksums].map(([file, sha256]) => [join(path, file), sha256]));
  const metadata =
    metadataFile === undefined
      ? undefined
      : { path: metadataFile, checksums: await computeChecksums(metadataFile, task) };

  const receipt: Receipt = {
    receiptVersion: 1,
    createdAt: new Date().toISOString(),
    engine,
    commits,
    contentVersion,
    uncommitted,
    options,
    scope: planned.maps,
    archive:
      planned.archive === null
        ? null
        : { ...describeFile(path, checksums), modifiedAt: statSync(path).mtime.toISOString() },
    containers: ENGINE_LINES[engine].usesContainers
      ? (hashes?.containers ?? (await recordContainers(path, { ...task, knownSha256 })))
      : [],
    releaseMetadata: metadata && describeFile(metadata.path, metadata.checksums),
    package: summary ?? undefined,
    smoke,
    verdict,
    findings,
  };

  const folder = planned.archive === null ? undefined : (planned.folder ?? undefined);
  const checksumFile = `${path}.sha256`;
  await writeFileAtomic(checksumFile, formatChecksums(path, checksums));
  const redacted = redactReceipt(receipt, places);
  const text = `${JSON.stringify(redacted, null, 2)}\n`;
  const receiptFile = await writeReceiptFile(path, text, folder);
  // An earlier build without an archive recorded the staged tree that this one has just replaced.
  const outdated = folder === undefined ? [] : [`${folder}.sha256`, receiptPathFor(folder)];
  for (const file of outdated) if (file !== receiptPathFor(path)) await rm(file, { force: true });
  return {
    planned,
    path,
    checksums,
    checksumFile,
    receiptFile,
    metadata,
    folder,
    origin: { name: basename(path), ...originIn(redacted) },
  };
}

function describeFile(path: string, checksums: Checksums): { name: string; size: number; sha256: string } {
  return { name: basename(path), size: statSync(path).size, sha256: checksums.get('') ?? '' };
}
