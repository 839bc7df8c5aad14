import {
  createReport,
  excused,
  skip,
  withTypedErrors,
  type BuildPlan,
  type DoctorReport,
  type Finding,
  type Report,
} from '@carla/report';
import { BINDING_CHECKS } from './check-ids.js';
import { checkDestination } from './checks/destination.js';
import { checkServerRunning } from './checks/server-running.js';
import { checkReplacedArchives, checkUserFiles, replacedInDestination } from './checks/user-files.js';
import { withCleaningHint } from './clean/hint.js';
import { asForecasts, passes } from './delivery/decide.js';
import { assertBootable } from './delivery/smoke.js';
import { checkCheckoutAtRest } from './ingest/unfinished.js';
import { assertBuildOptions, type SharedBuildOptions } from './options.js';
import type { PreparedBuild } from './prepared-build.js';

/** The verdict on a build that has not started. Changes nothing. */
export function checkBuild(
  build: PreparedBuild,
  options: Partial<SharedBuildOptions> = {},
): Promise<DoctorReport> {
  return withTypedErrors(options.signal, async () => {
    const { checkout, forecasts = [] } = build;
    const { plan, findings, notes } = await preflight(build, options);
    return { ...createReport(findings, options, [...notes, ...forecasts], BINDING_CHECKS), checkout, plan };
  });
}

/** The engine line's plan and findings, with what the pipeline adds for both lines. */
export async function preflight(
  { checkout, plan, findings, notes, env, replaces = [], checkReferences }: PreparedBuild,
  options: Partial<SharedBuildOptions>,
): Promise<{ plan: BuildPlan; findings: Finding[]; notes: string[] }> {
  assertBuildOptions(options);
  if (options.smokeTest) assertBootable(plan);
  const quick = [
    ...(await withCleaningHint(findings, checkout, options.signal)),
    ...(await checkCheckoutAtRest(checkout.root, env)),
    checkServerRunning(plan),
    ...checkDestination(plan),
    ...checkUserFiles(
      checkout.root,
      [...replaces, ...replacedInDestination(plan)],
      plan.fastArchive !== null,
    ),
    ...(await checkReplacedArchives(checkout, plan, options)),
  ];
  const slow = await walk(checkReferences, quick, options);
  options.signal?.throwIfAborted();
  return {
    plan: options.smokeTest ? { ...plan, smoke: true } : plan,
    findings: asForecasts([...quick, ...slow.findings]),
    notes: [...notes, ...slow.notes],
  };
}

async function walk(
  checkReferences: PreparedBuild['checkReferences'],
  quick: Finding[],
  { signal, onProgress, logger, ignore }: Partial<SharedBuildOptions>,
): Promise<Pick<Report, 'findings' | 'notes'>> {
  if (!checkReferences) return { findings: [], notes: [] };
  const ignored = ignore?.includes('references');
  if (!ignored && passes(quick, { ignore })) return checkReferences({ signal, onProgress, logger });
  const reason = ignored ? 'this check is ignored' : 'a quicker check failed';
  const message = `The references were not followed, because ${reason}`;
  return { findings: [(ignored ? excused : skip)('references', message)], notes: [] };
}
