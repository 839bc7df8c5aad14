import { checkRos2Arrived } from '../checks/modules.js';
import { checkStaleOutput } from '../checks/stale-output.js';
import { probeModules } from '../facts/modules.js';
import { describeScripts } from '../facts/scripts.js';
import { describeToolchain } from '../facts/toolchain.js';
import { atLoggedPath, expectedArtifacts, predictedTag } from './artifacts.js';
import { makeSteps } from './make-step.js';
import type { Recipe } from './recipe.js';
import { replacedFolders } from './replaced.js';
import { findStaleOutput, pathsToClean, removal } from './stale-output.js';

/** `make package` on Linux. */
export const PACKAGE_SH: Recipe = {
  describe: (sources, { pythonVersions }) => ({
    scripts: describeScripts(sources),
    toolchain: describeToolchain(sources),
    pythonVersions: pythonVersions.length > 0 ? pythonVersions : ['3'],
  }),
  check: checkStaleOutput,
  plan: (facts, request) => ({
    steps: [
      ...removal(request.clean ? pathsToClean(findStaleOutput(facts, request)) : []),
      ...makeSteps(facts, request),
    ],
    artifacts: expectedArtifacts(facts, request, predictedTag(facts)),
  }),
  replaces: replacedFolders,
  // The build can edit tracked files before Package.sh takes the tag, so its own word wins.
  outcome: (facts, request) => async (log) => {
    const artifacts = expectedArtifacts(facts, request, log.tag ?? predictedTag(facts)).map((artifact) =>
      atLoggedPath(artifact, log.releasePath),
    );
    if (!request.ros2) return { artifacts, findings: [] };
    const { layout } = facts;
    const modules = await probeModules(layout, facts.scripts, true);
    return {
      artifacts,
      findings: [checkRos2Arrived(modules, layout)],
      settles: ['ros2'],
      tookEffect: { ros2: modules.enabled.includes('ros2') && modules.pluginHasRos2 !== false },
    };
  },
};
