import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chooseConfig, planBasics, type PreparedBuild } from '@carla/build-runner';
import { isCmakeTrue, isFolder, readCmakeCache } from '@carla/env-probe';
import type { BuildPlan } from '@carla/report';
import { checkOldPackage } from '../checks/previous-build.js';
import { scopeNotes } from '../checks/scope.js';
import { cmakeStep, configureStep, confirmSettings } from '../configure/changes.js';
import { planConfiguration } from '../configure/plan.js';
import { gatherFacts } from '../facts/gather.js';
import type { Ue58BuildOptions } from '../options.js';
import { effectiveScope } from '../scope/effective-scope.js';
import { compresses, NO_COMPRESSION, packageFolder, planArtifact, writtenFolder } from './artifact.js';
import { preflight } from './preflight.js';

const CONFIGS = ['Shipping', 'Development', 'Debug', 'DebugGame', 'Test'] as const;

/** Checks a UE 5.8 checkout and plans its package target, for `checkBuild` or `runBuild`. Changes nothing. */
export async function prepareUe58Build(root: string, options: Ue58BuildOptions): Promise<PreparedBuild> {
  const { clean = false, fastArchive = false, buildArgs = [] } = options;
  const config = chooseConfig(options.config, CONFIGS);
  const facts = gatherFacts(root, options);
  const scope = effectiveScope(facts, options);
  const configuration = planConfiguration(facts, scope, options);
  const { checkout, tree } = facts;

  const folder = packageFolder(facts, config);
  const carlaCompresses = compresses(configuration.valueOf(NO_COMPRESSION), facts);
  const takesOverArchive = fastArchive && carlaCompresses;
  const settings = { ...configuration.settings, ...(takesOverArchive && { [NO_COMPRESSION]: true }) };
  const removed = clean ? [folder, `${folder}.tar.gz`].filter((path) => existsSync(path)) : [];

  const steps: BuildPlan['steps'] = [];
  if (configuration.needed || takesOverArchive)
    steps.push(configureStep(facts, 'configure', settings, configuration.args));
  if (removed.length > 0) steps.push({ kind: 'remove', paths: removed });
  // Plain `package` follows the preset, and is not always Shipping.
  steps.push(
    cmakeStep(facts, 'cook', [
      '--build',
      tree.folder,
      '--target',
      `package-${config.toLowerCase()}`,
      ...buildArgs,
    ]),
  );
  if (takesOverArchive) {
    steps.push(
      configureStep(facts, 'restore', { [NO_COMPRESSION]: configuration.valueOf(NO_COMPRESSION) ?? false }),
    );
  }

  return {
    checkout: { engine: 'ue5', root },
    findings: [
      ...(await preflight(facts, scope, configuration, options)),
      ...checkOldPackage(checkout, isFolder(folder) ? folder : undefined, clean),
    ],
    notes:
      fastArchive || carlaCompresses
        ? []
        : [`${NO_COMPRESSION} is on, so no archive is due; --fast-archive writes one.`],
    forecasts: scopeNotes(facts, scope),
    plan: {
      config,
      ...planBasics(options),
      steps,
      outputFolder: dirname(folder),
      artifacts: [planArtifact(folder, fastArchive || carlaCompresses, facts, scope)],
      fastArchive: fastArchive ? { removeFolder: false } : null,
    },
    env: options.env,
    repositories: { carla: root, content: join(facts.content.folder, 'Carla'), engine: facts.engine?.path },
    recordedOptions: {
      config,
      ...(tree.preset !== undefined && { preset: tree.preset }),
      ros2: isCmakeTrue(configuration.valueOf('ENABLE_ROS2')),
      ignoreCookErrors: isCmakeTrue(configuration.valueOf('CARLA_IGNORE_COOK_ERRORS')),
      fastArchive,
      configureArgs: [...(options.configureArgs ?? [])],
      buildArgs: [...buildArgs],
    },
    afterConfigure: () => confirmSettings(readCmakeCache(tree.folder), settings),
    afterCook: () => {
      const archived = fastArchive || compresses(readCmakeCache(tree.folder)?.get(NO_COMPRESSION), facts);
      return Promise.resolve({
        artifacts: [planArtifact(writtenFolder(facts, config), archived, facts, scope)],
        findings: [],
      });
    },
  };
}
