import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Asset } from './asset.js';
import { collect } from './collect.js';
import type { Invocation, Log } from './program.js';
import type { Project } from './project.js';

/** The editor's exit code and the packages that it cooked. */
export interface CookResult {
  exitCode: number;
  assets: Asset[];
}

const NOT_A_TOWN = /OpenDriveMap|TestMaps|PropsMap|^\/Carla\//;
const SLOW_STEPS = 30;

/** Cooks packages and all that they refer to. */
export async function cook(
  invocation: Invocation,
  requested: string[],
  log: Log,
  warnings: string[] = [],
): Promise<CookResult> {
  const { args, project, state } = invocation;
  log('LogConsoleResponse: Display: Failed to find resolution value strings in scalability ini.');
  log('LogCook: Display: Max memory allowance for cook 16384mb min free memory 0mb');
  warnings.forEach(log);
  const lost = state.has('missing-map') ? mapToLose(project, requested) : undefined;
  const hardOnly = args.includes('-cooksinglepackage');
  const { assets, errors, warnings: missing } = collect(project, requested, { hardOnly, lost });
  missing.forEach(log);

  const steps = state.has('slow') ? SLOW_STEPS : 4;
  const total = Math.max(assets.length, steps);
  for (let step = 1; step <= steps; step += 1) {
    const done = Math.round((total * step) / steps);
    log(`LogCook: Display: Cooked packages ${done} Packages Remain ${total - done} Total ${total}`);
    if (state.has('slow')) await sleep(100);
    if (step !== steps / 2) continue;
    log('LogShaderCompilers: Display: Shaders left to compile 318');
    if (state.has('out-of-memory')) return { exitCode: 137, assets };
    if (state.has('hang')) await hang(invocation);
  }

  if (state.has('cook-fails')) {
    errors.push(`LogCook: Error: Error loading ${project.path('Content/Carla/Static/Road/SM_Road.uasset')}!`);
  }
  const exitCode = finishCommandlet(errors, warnings.length + missing.length, log);
  if (exitCode === 0 && state.has('hang-after-cook')) {
    log('LogContentStreaming: Display: There are 1 unreleased StreamingManagers');
    await hang(invocation);
  }
  return { exitCode, assets };
}

/** Logs errors, repeats them in the summary and gives the exit code: any error fails a commandlet. */
export function finishCommandlet(errors: string[], warnings: number, log: Log): number {
  errors.forEach(log);
  log('LogInit: Display: Warning/Error Summary (Unique only)');
  for (const error of errors) log(`LogInit: Display: ${error}`);
  const verdict = errors.length === 0 ? 'Success' : 'Failure';
  log(`LogInit: Display: ${verdict} - ${errors.length} error(s), ${warnings} warning(s)`);
  log(`Execution of commandlet took:  ${process.uptime().toFixed(2)} seconds`);
  return errors.length === 0 ? 0 : 1;
}

/** Whether the editor turns this user away, as the real one does root. */
export function refusesUser({ state }: Invocation, log: Log): boolean {
  const refuses = state.has('refuses-root') && process.getuid?.() === 0;
  if (refuses) log('Refusing to run with the root privileges.');
  return refuses;
}

function mapToLose(project: Project, requested: string[]): string | undefined {
  const towns = requested.filter(
    (path) => !NOT_A_TOWN.test(path) && project.asset(path)?.file.endsWith('.umap'),
  );
  return towns.find((path) => path !== project.bootMap) ?? towns[0];
}

function hang({ state }: Invocation): Promise<never> {
  spawn(process.execPath, [join(state.folder, 'engine.mjs'), 'shader-worker'], { stdio: 'inherit' });
  return state.idle();
}
