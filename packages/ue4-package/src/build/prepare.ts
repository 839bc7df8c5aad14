import { join } from 'node:path';
import { planBasics, type PreparedBuild } from '@carla/build-runner';
import { checkReferences } from '@carla/cook';
import { preflight } from '../checks/preflight.js';
import { gatherFacts } from '../facts/gather.js';
import { layoutOf } from '../layout.js';
import { checkPrerequisites } from '../windows/prerequisites.js';
import { cookRoots } from './cook-roots.js';
import { notesOn } from './notes.js';
import { recipeFor } from './recipe.js';
import { toRequest, type Ue4BuildOptions } from './request.js';

/** Checks a UE4 checkout and plans its `make package`, for `checkBuild` or `runBuild`. Changes nothing. */
export async function prepareUe4Build(root: string, options: Ue4BuildOptions): Promise<PreparedBuild> {
  const request = toRequest(options);
  const layout = layoutOf(root);
  const facts = await gatherFacts(layout, request, options);
  const recipe = recipeFor(layout.platform);

  return {
    checkout: { engine: 'ue4', root },
    findings: [...preflight(facts, request), ...(await checkPrerequisites(facts, request, options.signal))],
    notes: notesOn(facts, request),
    plan: {
      config: request.config,
      ...planBasics(options),
      ...recipe.plan(facts, request),
      outputFolder: layout.dist,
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
    replaces: recipe.replaces(facts, request),
    checkReferences: (task) =>
      checkReferences({ project: layout.project, engine: facts.engine }, cookRoots(facts, request), task),
    afterCook: recipe.outcome(facts, request),
  };
}
