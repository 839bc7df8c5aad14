import { rm } from 'node:fs/promises';
import { archive } from '@carla/archiver';
import { inspect } from '@carla/pak-inspector';
import {
  createReport,
  skip,
  type BuildPlan,
  type Finding,
  type PackageSummary,
  type PlannedArtifact,
} from '@carla/report';
import type { SharedBuildOptions } from '../options.js';
import type { Supervisor } from '../supervise/supervisor.js';
import { checkContainersWritten, checkWritten } from './freshness.js';

/** What became of a planned artifact. */
export interface VerifiedArtifact {
  planned: PlannedArtifact;
  /** The paths that this run wrote and that are kept, the deliverable first. */
  written: string[];
  summary: PackageSummary | null;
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

  const examine = async (path: string): Promise<void> => {
    supervisor.enter('inspect');
    const written = checkWritten(path, planned.kind, supervisor.log.createdAt);
    result.findings.push(written);
    if (written.status === 'fail') return;
    result.findings.push(...checkContainersWritten(path, supervisor.log.createdAt));
    const report = await inspect(path, {
      ...task,
      depth: options.depth,
      aesKey: options.aesKey,
      decoder: options.decoder,
      expectMaps: planned.maps,
      expectProps: planned.props,
      expectProfiles: planned.profiles,
      stagedCopy: path === planned.folder ? planned.stagedCopy : undefined,
      switchesMaps: planned.switchesMaps,
      receipt: false,
    });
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
    if (!createReport(result.findings, options).ok) {
      result.findings.push(
        skip('archive', 'Not written, because the staged tree failed its checks', planned.archive),
      );
      return result;
    }
    supervisor.enter('archive');
    await archive(planned.folder, { ...task, out: planned.archive, force: true });
  }
  await examine(planned.archive);

  if (!keepsFolder) result.written = result.written.filter((path) => path !== planned.folder);
  if (fastArchive?.removeFolder && planned.folder !== null && createReport(result.findings, options).ok) {
    await rm(planned.folder, { recursive: true });
  }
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
