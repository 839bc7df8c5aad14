import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { recordContainers } from '@carla/pak-inspector';
import { receiptPathFor, type Receipt, type TaskOptions } from '@carla/report';
import writeFileAtomic from 'write-file-atomic';
import type { PreparedBuild } from '../prepared-build.js';
import { computeChecksums, formatChecksums, type Checksums } from './checksums.js';
import { deliverableOf } from './paths.js';
import type { VerifiedArtifact } from './verify.js';

/** A deliverable with the files that travel with it. */
export interface RecordedArtifact {
  path: string;
  checksums: Checksums;
  checksumFile: string;
  receiptFile: string;
}

/** Writes the checksum file and the receipt beside a deliverable. */
export async function recordArtifact(
  { planned, written }: VerifiedArtifact,
  build: PreparedBuild,
  { commits, findings }: Pick<Receipt, 'commits' | 'findings'>,
  task: TaskOptions,
): Promise<RecordedArtifact> {
  const path = deliverableOf(planned);
  const checksums = await computeChecksums(path, task);
  const sha256 = checksums.get('');
  const { size, mtime } = statSync(path);

  const receipt: Receipt = {
    receiptVersion: 1,
    createdAt: new Date().toISOString(),
    engine: build.checkout.engine,
    commits,
    options: build.recordedOptions,
    scope: planned.maps,
    archive:
      sha256 === undefined ? null : { name: basename(path), size, modifiedAt: mtime.toISOString(), sha256 },
    // The folder comes last and is the quicker to read. UE4 packages hold loose files only.
    containers: build.checkout.engine === 'ue5' ? await recordContainers(written.at(-1) ?? path, task) : [],
    findings,
  };

  const recorded = { path, checksums, checksumFile: `${path}.sha256`, receiptFile: receiptPathFor(path) };
  await writeFileAtomic(recorded.checksumFile, formatChecksums(path, checksums));
  await writeFileAtomic(recorded.receiptFile, `${JSON.stringify(receipt, null, 2)}\n`);
  return recorded;
}
