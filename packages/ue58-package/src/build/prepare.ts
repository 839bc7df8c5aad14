import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type PreparedBuild } from '@carla/build-runner';
import { chooseConfig, planBasics } from '@carla/build-runner/internal';
import { hasRos2Symbols, readCmakeCache } from '@carla/env-probe';
import { isCmakeTrue, isFolder } from '@carla/env-probe/internal';
import type { BuildPlan } from '@carla/report';
import { checkOldPackage } from '../checks/old-package.js';
import { checkRos2Arrived } from '../checks/ros2.js';
import { scopeNotes } from '../checks/scope.js';
import { cmakeStep, configureStep, confirmSettings, type Settings } from '../configure/changes.js';
import { planConfiguration, type Configuration } from '../configure/plan.js';
import { gatherFacts, type Facts } from '../facts/gather.js';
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
  const isOn = (name: string): boolean => isCmakeTrue(configuration.valueOf(name));

  const folder = packageFolder(facts, config);
  const carlaCompresses = compresses(configuration.valueOf(NO_COMPRESSION), facts);
  const forThisCook: Settings = fastArchive && carlaCompresses ? { [NO_COMPRESSION]: true } : {};
  const removed = clean ? [folder, `${folder}.tar.gz`].filter((path) => existsSync(path)) : [];
  // Plain `package` follows the preset, and is not always Shipping.
  const cook = cmakeStep(facts, 'cook', [
    '--build',
    tree.folder,
    '--target',
    `package-${config.toLowerCase()}`,
    ...buildArgs,
  ]);
  const steps = aroundConfigure(
    facts,
    configuration,
    forThisCook,
    removed.length > 0 ? [{ kind: 'remove', paths: removed }, cook] : [cook],
  );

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
      ros2: isOn('ENABLE_ROS2'),
      rss: isOn('ENABLE_RSS'),
      osm2odr: isOn('ENABLE_OSM2ODR'),
      pytorch: isOn('ENABLE_PYTORCH'),
      dlss: configuration.valueOf('CARLA_DLSS_SDK_PATH') !== 'disabled',
      ignoreCookErrors: isOn('CARLA_IGNORE_COOK_ERRORS'),
      fastArchive,
      configureArgs: [...(options.configureArgs ?? [])],
      buildArgs: [...buildArgs],
    },
    afterConfigure: () =>
      confirmSettings(readCmakeCache(tree.folder), { ...configuration.wanted, ...forThisCook }),
    afterCook: async () => {
      const archived = fastArchive || compresses(readCmakeCache(tree.folder)?.get(NO_COMPRESSION), facts);
      return {
        artifacts: [planArtifact(writtenFolder(facts, config), archived, facts, scope)],
        findings: isOn('ENABLE_ROS2')
          ? [checkRos2Arrived(checkout, await hasRos2Symbols(facts.pluginLibrary))]
          : [],
      };
    },
  };
}

/** Puts a configure before the steps if anything changes, and one after them to undo the `temporary` settings. */
function aroundConfigure(
  facts: Facts,
  { needed, settings, args, valueOf }: Configuration,
  temporary: Settings,
  steps: BuildPlan['steps'],
): BuildPlan['steps'] {
  const configure = configureStep(facts, 'configure', { ...settings, ...temporary }, args);
  const names = Object.keys(temporary);
  if (names.length === 0) return needed ? [configure, ...steps] : steps;
  const previous = Object.fromEntries(names.map((name) => [name, valueOf(name) ?? false]));
  return [configure, ...steps, configureStep(facts, 'restore', previous)];
}
