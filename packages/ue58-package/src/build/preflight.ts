import { join } from 'node:path';
import { stateFolderOf } from '@carla/build-runner';
import { checkMachine, checkTools, hasRos2Symbols, probeMachine } from '@carla/env-probe';
import { findProgram } from '@carla/host';
import { isFolder } from '@carla/kit';
import { fail, option, type Finding } from '@carla/report';
import { PLATFORMS } from '@carla/rules';
import {
  checkCheckout,
  checkCmakeVersion,
  checkConfigured,
  checkContent,
  checkPathCharacters,
} from '../checks/checkout.js';
import { checkUe58Engine } from '../checks/engine.js';
import { checkCachedOptions, checkDlssSdk, checkOptionsTakeEffect } from '../checks/options.js';
import { checkWheel } from '../checks/python.js';
import { checkRos2 } from '../checks/ros2.js';
import { checkScopeData, checkScopeEntries } from '../checks/scope.js';
import { isCmakeTrue } from '../cmake/cache.js';
import { SETTING_OF } from '../configure/changes.js';
import type { Configuration } from '../configure/plan.js';
import { DLSS_VARIABLE, faultOfDlssSdk } from '../facts/dlss.js';
import { probeProgram, type Facts } from '../facts/gather.js';
import { probeWheelSource } from '../facts/python.js';
import type { ConfigureOptions, Ue58BuildOptions } from '../options.js';
import { readMapFiles } from '../scope/cook.js';
import type { Scope } from '../scope/effective-scope.js';
import { checkPrerequisites } from './windows.js';

// Cooked data, the staged copy, the package and its archive exist side by side.
const DISK_NEEDED = 150 * 1024 ** 3;

/** Every quick check of a UE 5.8 build that does not depend on its artifact. */
export async function preflight(
  facts: Facts,
  scope: Scope,
  configuration: Configuration,
  options: Ue58BuildOptions,
): Promise<Finding[]> {
  const { checkout, tree, engine } = facts;
  const { valueOf } = configuration;
  const [tools, wheelSource, ros2, mapFiles] = await Promise.all([
    checkBuildTools(facts, options),
    probeWheelSource(facts, valueOf, options),
    forecastRos2(facts, configuration),
    readMapFiles(facts, scope, options.signal),
  ]);
  const machine = probeMachine(
    {
      output: join(tree.folder, 'Package'),
      project: checkout.project,
      engine: engine?.path,
      trees: [tree.folder, stateFolderOf(checkout.root)],
    },
    options.env,
  );

  return [
    checkCheckout(facts),
    checkUe58Engine(facts),
    checkContent(facts, scope),
    ...tools,
    ...(await checkPrerequisites(facts, options)),
    ...checkWheel(facts, wheelSource),
    ...checkPathCharacters(facts),
    ...checkMachine(machine, DISK_NEEDED),
    checkConfigured(facts, options.maps !== undefined),
    ...checkCachedOptions(valueOf),
    ...checkAskedOptions(facts, configuration, options),
    ...checkScopeEntries(facts, scope),
    ...checkScopeData(facts, scope, mapFiles),
    ros2,
  ];
}

/** `tools`: what configuring and building call. */
export async function checkBuildTools(
  facts: Facts,
  { env, signal }: Pick<Ue58BuildOptions, 'env' | 'signal'>,
): Promise<Finding[]> {
  const cmake = await probeProgram('cmake', env, signal);
  const tooOld = checkCmakeVersion(facts, cmake);
  const generator = facts.tree.cache?.get('CMAKE_GENERATOR')?.includes('Makefiles') ? 'make' : 'ninja';
  const found = checkTools({
    cmake: cmake.path,
    [generator]: findProgram(generator, env),
    git: findProgram('git', env),
  });
  return found.status === 'pass' && tooOld.length > 0 ? tooOld : [found, ...tooOld];
}

/** `configured`: the options will do what they say. */
export function checkAskedOptions(
  { sources }: Facts,
  { valueOf }: Configuration,
  options: ConfigureOptions,
): Finding[] {
  return [
    ...checkOptionsTakeEffect(sources, options),
    ...checkDlssSdk(faultOfDlssSdk(valueOf(DLSS_VARIABLE), sources), options.dlss !== undefined),
  ];
}

async function forecastRos2(
  { checkout, plugin, platform }: Facts,
  { valueOf, flips }: Configuration,
): Promise<Finding> {
  const enabled = isCmakeTrue(valueOf(SETTING_OF.ros2));
  if (enabled && !PLATFORMS[platform].hasRos2)
    return fail('ros2', `ROS 2 is on, and CARLA has none on ${platform}`, `Pass ${option('ros2', false)}.`);
  const mayBeMissed =
    checkout.rebuildsOnOptionChange === false && isFolder(join(checkout.project, 'Intermediate/Build'));
  // The library is large, so it is read only when its answer counts.
  const inLibrary = enabled && mayBeMissed ? await hasRos2Symbols(plugin.library) : undefined;
  const state = { enabled, inOptions: plugin.readsRos2, inLibrary };
  return checkRos2(checkout, state, { flips: flips(SETTING_OF.ros2), mayBeMissed });
}
