import { join } from 'node:path';
import { planBasics, type PreparedBuild } from '@carla/build-runner';
import { checkReferences } from '@carla/cook';
import { checkRos2Arrived } from '../checks/modules.js';
import { preflight } from '../checks/preflight.js';
import { gatherFacts } from '../facts/gather.js';
import { probeModules } from '../facts/modules.js';
import { layoutOf } from '../layout.js';
import { atLoggedPath, expectedArtifacts, predictedTag } from './artifacts.js';
import { cookRoots } from './cook-roots.js';
import { makeSteps } from './make-step.js';
import { notesOn } from './notes.js';
import { replacedFolders } from './replaced.js';
import { toRequest, type Ue4BuildOptions } from './request.js';
import { findStaleOutput, pathsToClean } from './stale-output.js';

/** Checks a UE4 checkout and plans its `make package`, for `checkBuild` or `runBuild`. Changes nothing. */
export async function prepareUe4Build(root: string, options: Ue4BuildOptions): Promise<PreparedBuild> {
  const request = toRequest(options);
  const layout = layoutOf(root);
  const facts = await gatherFacts(layout, request, options);
  const tag = predictedTag(facts);
  const removed = request.clean ? pathsToClean(findStaleOutput(facts, request)) : [];

  return {
    checkout: { engine: 'ue4', root },
    findings: preflight(facts, request),
    notes: notesOn(facts, request),
    plan: {
      config: request.config,
      ...planBasics(options),
      steps: [
        ...(removed.length > 0 ? [{ kind: 'remove' as const, paths: removed }] : []),
        ...makeSteps(facts, request),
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
    replaces: replacedFolders(facts, request),
    checkReferences: (task) =>
      checkReferences({ project: layout.project, engine: facts.engine }, cookRoots(facts, request), task),
    // The build can edit tracked files before Package.sh takes the tag, so its own word wins.
    afterCook: async (log) => {
      const artifacts = expectedArtifacts(facts, request, log.tag ?? tag).map((artifact) =>
        atLoggedPath(artifact, log.releasePath),
      );
      if (!request.ros2) return { artifacts, findings: [] };
      const modules = await probeModules(layout, facts.scripts, true);
      return {
        artifacts,
        findings: [checkRos2Arrived(modules, layout)],
        settles: ['ros2'],
        tookEffect: { ros2: modules.enabled.includes('ros2') && modules.pluginHasRos2 !== false },
      };
    },
  };
}
