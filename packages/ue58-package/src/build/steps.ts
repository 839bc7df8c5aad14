import type { BuildPlan } from '@carla/report';
import { cmakeStep, COMPRESSION_PAUSED, COMPRESSION_RESUMED, configureStep } from '../configure/changes.js';
import type { Configuration } from '../configure/plan.js';
import type { Facts } from '../facts/gather.js';
import type { Request } from './request.js';

/** Configures if anything changes, removes what is in the way, cooks, and turns a paused compression back on. */
export function planSteps(
  facts: Facts,
  { needed, settings, args, env }: Configuration,
  { config, buildArgs }: Request,
  { removed, pausesCompression }: { removed: string[]; pausesCompression: boolean },
): BuildPlan['steps'] {
  // Ninja writes the links again once they are gone.
  const paths = [...facts.plugin.foreignLinks, ...removed];
  // Plain `package` follows the preset, and is not always Shipping.
  const target = ['--build', facts.tree.folder, '--target', `package-${config.toLowerCase()}`];
  const forThisCook = { ...settings, ...(pausesCompression && COMPRESSION_PAUSED) };
  return [
    ...(needed || pausesCompression ? [configureStep(facts, 'configure', forThisCook, env, args)] : []),
    ...(paths.length > 0 ? [{ kind: 'remove' as const, paths }] : []),
    cmakeStep(facts, 'cook', [...target, ...buildArgs], env),
    ...(pausesCompression ? [configureStep(facts, 'restore', COMPRESSION_RESUMED, env)] : []),
  ];
}
