import { join } from 'node:path';
import { type PreparedBuild } from '@carla/build-runner';
import { planBasics } from '@carla/build-runner/internal';
import { checkEngine, checkMachine, checkTools } from '@carla/env-probe';
import type { Finding } from '@carla/report';
import { checkCheckout, checkPathCharacters } from '../checks/checkout.js';
import { checkContent } from '../checks/content.js';
import { checkNamedDefinition } from '../checks/definition.js';
import { checkModules, checkRos2Arrived } from '../checks/modules.js';
import { checkPython } from '../checks/python.js';
import { checkStaleOutput } from '../checks/stale-output.js';
import { gatherFacts, type Facts } from '../facts/gather.js';
import { probeModules } from '../facts/modules.js';
import { layoutOf } from '../layout.js';
import { RELEASE } from '../names.js';
import { atLoggedPath, expectedArtifacts, findStaleOutput } from './artifacts.js';
import { makeStep } from './make-step.js';
import { toRequest, type Request, type Ue4BuildOptions } from './request.js';

const DISK_NEEDED = 30 * 1024 ** 3;

/** Checks a UE4 checkout and plans its `make package`, for `checkBuild` or `runBuild`. Changes nothing. */
export async function prepareUe4Build(root: string, options: Ue4BuildOptions): Promise<PreparedBuild> {
  const request = toRequest(options);
  const layout = layoutOf(root);
  const facts = await gatherFacts(layout, request, options);
  const tag = 'tag' in facts.tag ? facts.tag.tag : 'unknown';
  const stale = findStaleOutput(facts, request, tag);
  const clean = options.clean ?? false;
  const removed = clean ? [...stale.tars, ...stale.dirtyTars, ...stale.folders] : [];

  return {
    checkout: { engine: 'ue4', root },
    findings: [
      ...judge(facts, request, options.activate),
      ...(request.assetPackages.length > 0 ? checkStaleOutput(stale, clean) : []),
    ],
    notes: notesOn(facts, request),
    plan: {
      config: request.config,
      ...planBasics(options),
      steps: [
        ...(removed.length > 0 ? [{ kind: 'remove' as const, paths: removed }] : []),
        makeStep(facts, request, options.activate),
      ],
      outputFolder: layout.dist,
      artifacts: expectedArtifacts(facts, request, tag),
      fastArchive: request.fastArchive ? { removeFolder: request.cleanIntermediate } : null,
    },
    env: facts.activation.env,
    pauseOn: request.ros2 === undefined ? 'ros2' : undefined,
    repositories: { carla: root, content: join(layout.content, 'Carla'), engine: facts.engine?.path },
    recordedOptions: {
      config: request.config,
      packages: request.packages,
      ros2: request.ros2 ?? false,
      fastArchive: request.fastArchive,
      zip: request.zip,
      archiveSuffix: request.archiveSuffix ?? '',
      targetArchive: request.targetArchive ?? '',
      pythonVersions: request.pythonVersions,
      buildArgs: [...request.buildArgs],
    },
    // The build can edit tracked files before Package.sh takes the tag, so its own word wins.
    afterCook: async (log) => ({
      artifacts: expectedArtifacts(facts, request, log.tag ?? tag).map((artifact) =>
        atLoggedPath(artifact, log.releasePath),
      ),
      findings: request.ros2 ? [checkRos2Arrived(await probeModules(layout, true), layout)] : [],
    }),
  };
}

function judge(facts: Facts, request: Request, activate: string | undefined): Finding[] {
  return [
    ...checkCheckout(facts, request),
    checkEngine(facts.engine, 'ue4'),
    ...checkContent(facts, request),
    checkTools(facts.programs),
    ...checkPython(facts.pythons, facts.activation, activate),
    ...checkPathCharacters(facts),
    ...checkMachine(facts.machine, DISK_NEEDED),
    ...checkModules(facts.modules, request, facts.layout),
    ...facts.definitions.flatMap((definition) => checkNamedDefinition(definition, facts.content)),
  ];
}

function notesOn(
  { modules, scripts }: Facts,
  { ros2, packages, assetPackages, targetArchive, config }: Request,
): string[] {
  const notes: string[] = [];
  if (ros2 && modules.unbuiltMiddleware.length > 0) {
    const names = modules.unbuiltMiddleware.join(', ');
    notes.push(`The ROS 2 middleware (${names}) is not built yet: this cook downloads and builds it first.`);
  }
  if (config !== 'Shipping' && !packages.includes(RELEASE) && assetPackages.length > 0) {
    notes.push('The configuration has no effect on asset packages.');
  }
  if (scripts.cooksTaggedMaterials && packages.length > 1 && targetArchive === undefined) {
    notes.push(
      "This Package.sh puts every package's tagged materials, which instance segmentation uses, into the last one's archive. Build one package at a time, or use --target-archive.",
    );
  }
  return notes;
}
