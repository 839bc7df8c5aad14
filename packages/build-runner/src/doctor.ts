import { createReport, type DoctorReport, type Finding, type VerdictOptions } from '@carla/report';
import { checkDestination } from './checks/destination.js';
import { checkServerRunning } from './checks/server-running.js';
import { checkBuildLock } from './lock.js';
import type { PreparedBuild } from './prepared-build.js';

/** The verdict on a build that has not started. Changes nothing. */
export async function checkBuild(build: PreparedBuild, options: VerdictOptions = {}): Promise<DoctorReport> {
  const { checkout, plan, notes, forecasts = [] } = build;
  return { ...createReport(await preflight(build), options, [...notes, ...forecasts]), checkout, plan };
}

/** The engine line's findings, and those that the pipeline adds for both lines. */
export async function preflight({ checkout, plan, findings, env }: PreparedBuild): Promise<Finding[]> {
  return [
    ...findings,
    await checkBuildLock(checkout.root, env),
    checkServerRunning(plan),
    ...checkDestination(plan),
  ];
}
