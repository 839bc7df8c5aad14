import { setTimeout as sleep } from 'node:timers/promises';
import {
  createReport,
  isSystemError,
  skip,
  withTypedErrors,
  type BuildReport,
  type Finding,
} from '@carla/report';
import { withArchivesAside } from './artifacts/set-aside.js';
import { BINDING_CHECKS } from './check-ids.js';
import { cancellationError } from './cancellation.js';
import { passes } from './delivery/decide.js';
import { deliver } from './delivery/deliver.js';
import { preflight } from './doctor.js';
import { withBuildLock } from './lock.js';
import type { SharedBuildOptions } from './options.js';
import { beginRecording, finishRecording, outputsOf } from './ownership/recording.js';
import { moveSavedFoldersOut } from './ownership/saved-folders.js';
import type { PreparedBuild } from './prepared-build.js';
import { noteUncommitted, readRepositories } from './repositories.js';
import { runSteps } from './run-steps.js';
import { Secrets } from './supervise/secrets.js';
import { Supervisor } from './supervise/supervisor.js';

type Outcome = Partial<Omit<BuildReport, 'schemaVersion' | 'ok' | 'verdict' | 'checkout' | 'plan'>>;

const PAUSE_SECONDS = 5;

/** The pipeline of both engine lines: check, lock, cook, explain, inspect, record, place. */
export function runBuild(build: PreparedBuild, options: SharedBuildOptions): Promise<BuildReport> {
  return withTypedErrors(options.signal, async () => {
    const { checkout } = build;
    const { plan, findings: checks, notes: earlyNotes } = await preflight(build, options);
    const finish = ({
      findings = checks,
      notes = build.forecasts ?? [],
      ...outcome
    }: Outcome): BuildReport => ({
      ...createReport(findings, options, [...earlyNotes, ...notes], BINDING_CHECKS),
      checkout,
      plan,
      dryRun: options.dryRun ?? false,
      artifacts: [],
      packages: [],
      log: null,
      phases: [],
      ...outcome,
    });

    const verdict = finish({});
    const secrets = new Secrets().learn(plan.steps.flatMap((step) => ('args' in step ? step.args : [])));
    options.logger?.info(secrets.hideIn({ checkout, plan, findings: verdict.findings }), 'checked');
    if (!verdict.ok || options.dryRun) return verdict;
    options.onProgress?.({ type: 'checked', findings: verdict.findings });

    return withBuildLock(
      checkout.root,
      build.env,
      async () => {
        await pauseAfterWarning(verdict.findings, build.pauseOn, options);
        return finish(await supervise(build, checks, options));
      },
      (held) => finish({ findings: checks.map((finding) => (finding.id === held.id ? held : finding)) }),
    );
  });
}

async function supervise(
  build: PreparedBuild,
  checks: Finding[],
  options: SharedBuildOptions,
): Promise<Outcome> {
  const supervisor = new Supervisor(build.checkout.root, build.env, {
    ...options,
    outputFolder: build.plan.outputFolder,
    line: build.checkout.engine,
  });
  try {
    const moved = await moveSavedFoldersOut(build.replaces ?? []);
    for (const note of moved) supervisor.tell('info', note);
    const outcome = await recordingOutputs(build, supervisor.log.createdAt, () =>
      withArchivesAside(build.plan.setAside ?? [], options, () =>
        cookAndDeliver(build, checks, supervisor, options).finally(build.afterBuild),
      ),
    );
    const notes = [...moved, ...(outcome.notes ?? build.forecasts ?? [])];
    return { ...outcome, notes, log: supervisor.log.path, phases: supervisor.clock.stop() };
  } catch (error) {
    throw options.signal?.aborted ? cancellationError(build.plan, supervisor, error) : error;
  } finally {
    supervisor.log.close();
  }
}

/** Records what a build wrote, also when it fails or is cancelled, so that the next one can tell it from the user's files. */
async function recordingOutputs(
  { checkout, plan, replaces = [] }: PreparedBuild,
  startedAt: number,
  job: () => Promise<Outcome>,
): Promise<Outcome> {
  const outputs = [
    ...new Set([...plan.artifacts.flatMap(outputsOf), ...replaces.map(({ folder }) => folder)]),
  ];
  await beginRecording(checkout.root, outputs, startedAt);
  try {
    return await job();
  } finally {
    // A full disk must not hide why the build failed. Without a record, CARLA's layout decides.
    await finishRecording(checkout.root, outputs, startedAt).catch((error: unknown) => {
      if (!isSystemError(error)) throw error;
    });
  }
}

async function cookAndDeliver(
  build: PreparedBuild,
  checks: Finding[],
  supervisor: Supervisor,
  options: SharedBuildOptions,
): Promise<Outcome> {
  // Read now: people go on committing during a two-hour cook.
  const sources = await readRepositories(build, options.signal);
  await build.beforeCook?.();
  const { completed, findings, diagnosis } = await runSteps(
    build.plan.steps,
    supervisor,
    build.afterConfigure,
    options,
  );
  if (!completed) {
    const notInspected = skip('artifact', 'Nothing was inspected, because the build did not finish');
    return { findings: [...checks, ...findings, notInspected], ...(diagnosis && { diagnosis }) };
  }

  const { earlier, ...delivery } = await deliver(
    build,
    { ...sources, findings: [...checks, ...findings] },
    supervisor,
    options,
  );
  // CARLA can exit 0 after an error, and then only the log knows why the artifact is bad.
  const hidden = passes(delivery.findings, { ignore: options.ignore })
    ? undefined
    : await supervisor.diagnose({ maps: build.plan.artifacts.flatMap(({ maps }) => maps) });
  return {
    ...delivery,
    findings: [
      ...earlier.filter((finding) => !isSaidAgain(finding, delivery.findings)),
      ...delivery.findings,
    ],
    notes: [...delivery.notes, ...noteUncommitted(sources)],
    ...(hidden?.cause && { diagnosis: hidden }),
  };
}

/** A map without navigation data earns a warning before the cook, and another from the inspection of its package. */
function isSaidAgain({ id, status, subject }: Finding, later: readonly Finding[]): boolean {
  return (
    id === 'map-navigation' &&
    later.some((other) => other.id === id && other.status === status && other.subject === subject)
  );
}

async function pauseAfterWarning(
  findings: Finding[],
  checkId: string | undefined,
  options: SharedBuildOptions,
): Promise<void> {
  if (!findings.some(({ id, status }) => id === checkId && status === 'warn')) return;
  const message = `Continuing in ${PAUSE_SECONDS} seconds; press Ctrl-C to cancel.`;
  options.onProgress?.({ type: 'message', level: 'warn', message });
  await sleep(PAUSE_SECONDS * 1000, undefined, { signal: options.signal });
}
