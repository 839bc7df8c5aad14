import { rename, rm } from 'node:fs/promises';
import { archive } from '@carla/archiver';
import { inspect, inspectAndRecord } from '@carla/pak-inspector';
import {
  fail,
  PackagingError,
  shellWords,
  skip,
  type BuildPlan,
  type Finding,
  type PackageSummary,
  type PlannedArtifact,
  type RecordedContainer,
  type SmokeOutcome,
} from '@carla/report';
import { passes } from '../delivery/decide.js';
import type { SharedBuildOptions } from '../options.js';
import type { Supervisor } from '../supervise/supervisor.js';
import { checkContainersWritten, checkWritten } from './freshness.js';
import { checkReleaseMetadata } from './metadata.js';
import { checkZipHoldsTree } from './zip-members.js';

/** What became of a planned artifact. */
export interface VerifiedArtifact {
  planned: PlannedArtifact;
  /** The paths that this run wrote and that are kept, the deliverable first. */
  written: string[];
  /** The release metadata, if this run wrote it whole. */
  metadata?: string;
  /** What the one pass through its archive gave for the receipt. */
  hashes?: { sha256: string | undefined; containers: RecordedContainer[] };
  summary: PackageSummary | null;
  smoke?: SmokeOutcome;
  findings: Finding[];
  notes: string[];
}

/** Proves that this run wrote an artifact and inspects it; under `fastArchive`, archives it if it is good. */
export async function verifyArtifact(
  planned: PlannedArtifact,
  fastArchive: BuildPlan['fastArchive'],
  supervisor: Supervisor,
  options: SharedBuildOptions,
): Promise<VerifiedArtifact> {
  const result: VerifiedArtifact = { planned, written: [], summary: null, findings: [], notes: [] };
  const { task } = supervisor;
  const startedAt = supervisor.log.createdAt;

  if (planned.writtenAs !== undefined && planned.folder !== null) {
    // An old folder must not take the place of the one that its new name belongs to.
    const written = checkWritten(planned.writtenAs, planned.kind, startedAt);
    if (written.status === 'fail') return { ...result, findings: [written] };
    await rm(planned.folder, { recursive: true, force: true });
    await rename(planned.writtenAs, planned.folder);
  }
  if (planned.releaseMetadata !== undefined) {
    result.findings.push(...(await checkReleaseMetadata(planned.releaseMetadata, startedAt)));
    if (result.findings.length === 0) result.metadata = planned.releaseMetadata;
  }

  const examine = async (path: string): Promise<void> => {
    supervisor.enter('inspect');
    const written = checkWritten(path, planned.kind, startedAt);
    result.findings.push(written);
    if (written.status === 'fail') return;
    result.findings.push(...checkContainersWritten(path, startedAt));
    const expectations = {
      ...task,
      depth: options.depth,
      // The user's own build made these links.
      followLinks: true,
      aesKey: options.aesKey,
      decoder: options.decoder,
      expectMaps: planned.maps,
      expectProps: planned.props,
      expectProfiles: planned.profiles,
      stagedCopy: path === planned.folder ? planned.stagedCopy : undefined,
      switchesMaps: planned.switchesMaps,
      base: planned.base,
      receipt: false,
    };
    const { report, ...hashes } =
      path === planned.archive
        ? await inspectAndRecord(path, expectations)
        : { report: await inspect(path, expectations) };
    if ('sha256' in hashes) result.hashes = hashes;
    result.written.unshift(path);
    result.summary ??= report.package;
    result.findings.push(...newFindings(report.findings, result.findings));
    result.notes.push(...report.notes);
  };

  // A UE5 folder is a package in its own right. A UE4 one only stages the archive.
  const keepsFolder = planned.archive === null || planned.stagedCopy !== undefined;
  if (planned.folder !== null && (keepsFolder || fastArchive)) await examine(planned.folder);
  if (planned.archive === null) return result;

  if (fastArchive && planned.folder !== null) {
    if (!passes(result.findings, options)) {
      result.findings.push(
        skip('archive', 'Not written, because the staged tree failed its checks', planned.archive),
      );
      return result;
    }
    supervisor.enter('archive');
    const { findings } = await archive(planned.folder, { ...task, out: planned.archive, force: true });
    const refusals = findings.filter(({ status }) => status === 'fail');
    if (refusals.length > 0) {
      // The archiver's own fix names an option that a build lacks.
      const byHand = shellWords(['carla-package', 'archive', planned.folder, '--out', planned.archive]);
      const fix = `The staged tree is kept. This says how to archive it: ${byHand}`;
      result.findings.push(...refusals.map(({ message, path }) => fail('archive', message, fix, path)));
      return result;
    }
  }
  const { archive: path } = planned;
  await examine(path).catch((error: unknown) => {
    // Package.bat zips an empty folder when the editor has failed.
    if (!(error instanceof PackagingError && error.code === 'unknown-input' && path.endsWith('.zip')))
      throw error;
    const fix = 'Read the log for an error that did not stop the build.';
    result.findings = result.findings.filter((finding) => finding.path !== path);
    result.findings.push(
      fail('artifact', `The build reported success, but ${path} holds no package`, fix, path),
    );
  });

  const isBatchFilesZip = path.endsWith('.zip') && !keepsFolder && !fastArchive;
  if (isBatchFilesZip && planned.folder !== null && passes(result.findings, options))
    result.findings.push(...(await checkZipHoldsTree(path, planned.folder, task)));

  if (!keepsFolder) result.written = result.written.filter((path) => path !== planned.folder);
  return result;
}

// An archive mostly repeats what its folder showed.
function newFindings(findings: Finding[], known: Finding[]): Finding[] {
  return findings.filter(
    (finding) =>
      !known.some(
        ({ id, status, message }) =>
          id === finding.id &&
          (finding.status === 'pass' || (status === finding.status && message === finding.message)),
      ),
  );
}
