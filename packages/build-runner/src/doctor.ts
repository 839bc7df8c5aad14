import {
  createReport,
  skip,
  withTypedErrors,
  type BuildPlan,
  type DoctorReport,
  type Finding,
} from '@carla/report';
import { checkDestination } from './checks/destination.js';
import { checkServerRunning } from './checks/server-running.js';
import { passes } from './delivery/decide.js';
import { assertBootable } from './delivery/smoke.js';
import { checkBuildLock } from './lock.js';
import { assertBuildOptions, type SharedBuildOptions } from './options.js';
import type { PreparedBuild } from './prepared-build.js';

/** The verdict on a build that has not started. Changes nothing. */
export function checkBuild(
  build: PreparedBuild,
  options: Partial<SharedBuildOptions> = {},
): Promise<DoctorReport> {
  return withTypedErrors(options.signal, async () => {
    const { checkout, notes, forecasts = [] } = build;
    const { plan, findings } = await preflight(build, options);
    return { ...createReport(findings, options, [...notes, ...forecasts], 'build'), checkout, plan };
  });
}

/** The engine line's plan and findings, with what the pipeline adds for both lines. */
export async function preflight(
  { checkout, plan, findings, env, checkReferences }: PreparedBuild,
  options: Partial<SharedBuildOptions>,
): Promise<{ plan: BuildPlan; findings: Finding[] }> {
  assertBuildOptions(options);
  if (options.smokeTest) assertBootable(plan);
  const quick = [
    ...findings,
    await checkBuildLock(checkout.root, env),
    checkServerRunning(plan),
    ...checkDestination(plan),
  ];
  const { signal, onProgress, logger, ignore } = options;
  const slow = checkReferences
    ? (reasonNotToWalk(quick, ignore) ?? (await checkReferences({ signal, onProgress, logger })))
    : [];
  signal?.throwIfAborted();
  return { plan: options.smokeTest ? { ...plan, smoke: true } : plan, findings: [...quick, ...slow] };
}

function reasonNotToWalk(quick: Finding[], ignore: readonly string[] | undefined): Finding[] | undefined {
  if (ignore?.includes('references'))
    return [skip('references', 'Ignored, so the references were not followed')];
  if (passes(quick, { ignore })) return undefined;
  return [skip('references', 'The references were not followed, because a quicker check failed')];
}
