import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { ros2In } from '@carla/pak-inspector';
import {
  createReport,
  warn,
  type BuildReport,
  type Finding,
  type Origin,
  type PlannedArtifact,
  type Receipt,
} from '@carla/report';
import { BINDING_CHECKS } from '../check-ids.js';
import { buildAfresh } from '../advice.js';
import { deliverableOf, filesAt, totalSize } from '../artifacts/paths.js';
import { recordArtifact } from '../artifacts/record.js';
import { verifyArtifact, type VerifiedArtifact } from '../artifacts/verify.js';
import type { SharedBuildOptions } from '../options.js';
import { finishRecording, outputsOf } from '../ownership/recording.js';
import { placeArtifact } from '../place/place.js';
import type { PreparedBuild } from '../prepared-build.js';
import type { Supervisor } from '../supervise/supervisor.js';
import { decideDelivery, passes } from './decide.js';
import { smokeTest } from './smoke.js';

/** What follows from a cook that exited 0. */
export interface Delivery extends Pick<
  BuildReport,
  'findings' | 'notes' | 'artifacts' | 'packages' | 'origins' | 'smoke'
> {
  /** The findings from before the cook that still stand. */
  earlier: Finding[];
}

/** Inspects what the cook wrote, boots it if asked to, records it, and places it when everything passed. */
export async function deliver(
  build: PreparedBuild,
  before: Pick<Receipt, 'commits' | 'contentVersion' | 'uncommitted' | 'findings'>,
  supervisor: Supervisor,
  options: SharedBuildOptions,
): Promise<Delivery> {
  const { task } = supervisor;
  const { root, engine } = build.checkout;
  const { destination, fastArchive } = build.plan;
  const { tag, releasePath, copyRetried } = supervisor.follower.facts;
  const cook = await build.afterCook({ tag, releasePath });
  const cookFindings = [
    ...cook.findings,
    ...(copyRetried ? [copyRetryWarning(supervisor.log.path, cook.artifacts[0])] : []),
  ];
  const earlier = before.findings.filter(({ id }) => !cook.settles?.some((settled) => settled === id));

  const verified: VerifiedArtifact[] = [];
  for (const planned of cook.artifacts) {
    const inspected = await verifyArtifact(planned, fastArchive, supervisor, options);
    await finishRecording(root, outputsOf(planned), supervisor.log.createdAt);
    const sound = passes([...cookFindings, ...inspected.findings], options);
    verified.push(await smokeTest(inspected, sound, supervisor, options));
  }
  const decision = decideDelivery(
    {
      artifacts: verified.map(({ planned, written, findings }) => ({
        written: written.includes(deliverableOf(planned)),
        findings,
      })),
      findings: [...earlier, ...cookFindings],
      hasDestination: destination !== null,
    },
    options,
  );

  const findings = [
    ...cookFindings,
    ...verified.flatMap((artifact) => artifact.findings),
    ...decision.findings,
  ];
  const notes = verified.flatMap((artifact) => artifact.notes);
  const origins = new Map<PlannedArtifact, Origin | undefined>();
  const movedTo = new Map<string, string>();
  for (const artifact of verified.filter((_, index) => decision.record[index])) {
    const { folder, intermediates = [] } = artifact.planned;
    supervisor.enter('record');
    const judged = createReport(
      [...earlier, ...cookFindings, ...artifact.findings],
      options,
      [],
      BINDING_CHECKS,
    );
    const story = {
      ...before,
      options: { ...build.recordedOptions, ...cook.tookEffect },
      engine,
      verdict: judged.verdict,
      findings: judged.findings,
    };
    // The package was inspected before it had the receipt from which `inspect` learns this.
    if (artifact.summary?.ros2 === null) artifact.summary.ros2 = ros2In(story) ?? null;
    const recorded = await recordArtifact(artifact, story, placesOf(build, artifact.planned), task);
    origins.set(artifact.planned, recorded.origin);
    if (fastArchive?.removeFolder && folder !== null && judged.ok) await rm(folder, { recursive: true });
    if (judged.ok) for (const path of intermediates) await rm(path, { recursive: true, force: true });
    if (!destination || !decision.place) continue;

    supervisor.enter('place');
    const placed = await placeArtifact(recorded, destination, root, { ...task, ignore: options.ignore });
    findings.push(...placed.findings);
    notes.push(...placed.notes);
    for (const [from, to] of placed.movedTo) movedTo.set(from, to);
  }

  const paths = verified
    .flatMap(({ written, metadata }) => [...written, ...(metadata === undefined ? [] : [metadata])])
    .map((path) => movedTo.get(path) ?? path);
  const smoke = verified.find((artifact) => artifact.smoke)?.smoke;
  return {
    earlier,
    findings,
    notes,
    artifacts: paths.map((path) => ({ path, size: totalSize(filesAt(path)) })),
    packages: verified.flatMap(({ summary }) => summary ?? []),
    origins: verified
      .filter(({ summary }) => summary !== null)
      .map(
        ({ planned, smoke }) =>
          origins.get(planned) ?? { name: basename(deliverableOf(planned)), ...(smoke && { smoke }) },
      ),
    ...(smoke && { smoke }),
  };
}

/** The folders that findings name. Knowing them keeps a path with spaces out of the receipt too. */
function placesOf(
  { checkout, repositories, plan, env }: PreparedBuild,
  { base }: PlannedArtifact,
): Record<string, string | undefined> {
  return {
    checkout: checkout.root,
    engine: repositories.engine,
    dest: plan.destination?.folder,
    base,
    home: env.HOME,
  };
}

function copyRetryWarning(log: string, artifact: PlannedArtifact | undefined): Finding {
  const fix = `Stop any server that runs from the package, then ${buildAfresh(artifact?.kind)}.`;
  return warn(
    'server-running',
    'Unreal had to retry copies into the package, as when a server holds it open',
    fix,
    log,
  );
}
