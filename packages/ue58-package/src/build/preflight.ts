import { join } from 'node:path';
import { stateFolderOf } from '@carla/build-runner/internal';
import { checkEngine, checkMachine, checkTools, hasRos2Symbols, probeMachine } from '@carla/env-probe';
import { findProgram, isCmakeTrue, isFolder } from '@carla/env-probe/internal';
import type { Environment, Finding } from '@carla/report';
import {
  checkCachedOptions,
  checkCheckout,
  checkCmakeVersion,
  checkConfigured,
  checkContent,
  checkPathCharacters,
  checkPython,
} from '../checks/checkout.js';
import { checkRos2 } from '../checks/ros2.js';
import { checkScopeData, checkScopeEntries } from '../checks/scope.js';
import type { Configuration } from '../configure/plan.js';
import { probeProgram, type Facts } from '../facts/gather.js';
import type { Ue58BuildOptions } from '../options.js';
import type { Scope } from '../scope/effective-scope.js';

// Cooked data, the staged copy, the package and its archive exist side by side.
const DISK_NEEDED = 150 * 1024 ** 3;

/** Every check of a UE 5.8 build that does not depend on its artifact. */
export async function preflight(
  facts: Facts,
  scope: Scope,
  configuration: Configuration,
  { env, maps }: Ue58BuildOptions,
): Promise<Finding[]> {
  const { checkout, tree, engine } = facts;
  const { valueOf, flips } = configuration;
  const python = valueOf('Python3_EXECUTABLE') || valueOf('_Python3_EXECUTABLE') || env.PYTHON || 'python3';
  const [tools, interpreter] = await Promise.all([checkBuildTools(facts, env), probeProgram(python, env)]);
  const ros2 = isCmakeTrue(valueOf('ENABLE_ROS2'));
  const machine = probeMachine(
    {
      output: join(tree.folder, 'Package'),
      project: checkout.project,
      engine: engine?.path,
      trees: [tree.folder, stateFolderOf(checkout.root)],
    },
    env,
  );

  return [
    checkCheckout(facts),
    checkEngine(engine, 'ue5'),
    checkContent(facts, scope),
    ...tools,
    ...(isCmakeTrue(valueOf('BUILD_PYTHON_API') ?? 'ON') ? [checkPython(facts, python, interpreter)] : []),
    ...checkPathCharacters(facts),
    ...checkMachine(machine, DISK_NEEDED),
    checkConfigured(facts, maps !== undefined),
    ...checkCachedOptions(valueOf),
    ...checkScopeEntries(facts, scope),
    ...checkScopeData(facts, scope),
    checkRos2(checkout, {
      enabled: ros2,
      differsFromPlugin:
        flips('ENABLE_ROS2') || (ros2 && (await hasRos2Symbols(facts.pluginLibrary)) === false),
      hasIntermediates: isFolder(join(checkout.project, 'Intermediate/Build')),
    }),
  ];
}

/** `tools`: what configuring and building call. */
export async function checkBuildTools(facts: Facts, env: Environment): Promise<Finding[]> {
  const cmake = await probeProgram('cmake', env);
  const tooOld = checkCmakeVersion(facts, cmake);
  const generator = facts.tree.cache?.get('CMAKE_GENERATOR')?.includes('Makefiles') ? 'make' : 'ninja';
  const found = checkTools({
    cmake: cmake.path,
    [generator]: findProgram(generator, env),
    git: findProgram('git', env),
  });
  return found.status === 'pass' && tooOld.length > 0 ? tooOld : [found, ...tooOld];
}
