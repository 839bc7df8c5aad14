import { rm } from 'node:fs/promises';
import {
  type VerdictOptions,
  fail,
  shellWords,
  warn,
  type BuildPlan,
  type Diagnosis,
  type Finding,
} from '@carla/report';
import { asForecasts, passes } from './delivery/decide.js';
import type { Supervisor } from './supervise/supervisor.js';

/** How a plan's steps ended. */
export interface StepsOutcome {
  completed: boolean;
  findings: Finding[];
  diagnosis?: Diagnosis;
}

/** Carries out a plan's steps in order, stopping at the first failure. `restore` steps always run. */
export async function runSteps(
  steps: BuildPlan['steps'],
  supervisor: Supervisor,
  afterConfigure: (() => Finding[]) | undefined,
  verdict: VerdictOptions,
): Promise<StepsOutcome> {
  const findings: Finding[] = [];
  try {
    for (const step of steps) {
      if (step.kind === 'restore') continue;
      if (step.kind === 'remove') {
        for (const path of step.paths) {
          supervisor.tell('info', `Removing ${path}`);
          await rm(path, { recursive: true, force: true });
        }
        continue;
      }
      supervisor.enter(step.kind === 'configure' ? 'configure' : 'dependencies');
      const diagnosis = await supervisor.run(step);
      if (diagnosis) {
        findings.push(fail('build', diagnosis.summary, diagnosis.fix, supervisor.log.path));
        return { completed: false, findings, diagnosis };
      }
      if (step.kind === 'configure') findings.push(...asForecasts(afterConfigure?.() ?? []));
      if (!passes(findings, verdict)) return { completed: false, findings };
    }
    return { completed: true, findings };
  } finally {
    for (const step of steps) {
      if (step.kind !== 'restore' || !(await supervisor.run(step))) continue;
      const fix = `Run: ${shellWords([step.program, ...step.args])}`;
      findings.push(
        warn('configured', 'An option that this build changed could not be put back', fix, step.cwd),
      );
    }
  }
}
