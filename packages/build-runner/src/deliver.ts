import { createReport, skip, warn, type BuildReport, type Finding, type Receipt } from '@carla/report';
import { deliverableOf, filesAt, totalSize } from './artifacts/paths.js';
import { recordArtifact } from './artifacts/record.js';
import { verifyArtifact, type VerifiedArtifact } from './artifacts/verify.js';
import type { SharedBuildOptions } from './options.js';
import { placeArtifact } from './place/place.js';
import type { PreparedBuild } from './prepared-build.js';
import type { Supervisor } from './supervise/supervisor.js';

/** What follows from a cook that exited 0. */
export type Delivery = Pick<BuildReport, 'findings' | 'notes' | 'artifacts' | 'packages'>;

/** Inspects what the cook wrote, records it, and places it when everything passed. */
export async function deliver(
  build: PreparedBuild,
  before: Pick<Receipt, 'commits' | 'findings'>,
  supervisor: Supervisor,
  options: SharedBuildOptions,
): Promise<Delivery> {
  const { task } = supervisor;
  const { tag, releasePath, copyRetried } = supervisor.follower.facts;
  const cook = await build.afterCook({ tag, releasePath });
  const cookFindings = [...cook.findings, ...(copyRetried ? [copyRetryWarning(supervisor.log.path)] : [])];

  const verified: VerifiedArtifact[] = [];
  for (const planned of cook.artifacts) {
    verified.push(await verifyArtifact(planned, build.plan.fastArchive, supervisor, options));
  }
  const findings = [...cookFindings, ...verified.flatMap((artifact) => artifact.findings)];
  const { destination } = build.plan;
  const allPassed = createReport(findings, options).ok;
  if (destination && !allPassed)
    findings.push(skip('destination', 'Nothing was placed, because a check failed'));

  const paths: string[] = [];
  for (const artifact of verified) {
    let [path] = artifact.written;
    if (path === undefined) continue;
    if (isWhole(artifact)) {
      supervisor.enter('record');
      const judged = createReport(
        [...before.findings, ...cookFindings, ...artifact.findings],
        options,
      ).findings;
      const recorded = await recordArtifact(
        artifact,
        build,
        { commits: before.commits, findings: judged },
        task,
      );
      if (destination && allPassed) {
        supervisor.enter('place');
        const placed = await placeArtifact(recorded, destination, task);
        findings.push(...placed.findings);
        path = placed.path;
      }
    }
    paths.push(path, ...artifact.written.slice(1));
  }

  return {
    findings,
    notes: verified.flatMap(({ notes }) => notes),
    artifacts: paths.map((path) => ({ path, size: totalSize(filesAt(path)) })),
    packages: verified.flatMap(({ summary }) => summary ?? []),
  };
}

// A checksum beside a damaged file would vouch for it.
function isWhole({ planned, written, findings }: VerifiedArtifact): boolean {
  const damaged = findings.some(
    ({ id, status }) => status === 'fail' && ['artifact', 'archive', 'container-integrity'].includes(id),
  );
  return !damaged && written[0] === deliverableOf(planned);
}

function copyRetryWarning(log: string): Finding {
  const fix = 'Stop any server that runs from the package, then build again with --clean.';
  return warn(
    'server-running',
    'Unreal had to retry copies into the package, as when a server holds it open',
    fix,
    log,
  );
}
