import { existsSync } from 'node:fs';
import { predictedTag } from '../build/artifacts.js';
import type { Recipe } from '../build/recipe.js';
import { findStaleOutput, pathsToClean, removal } from '../build/stale-output.js';
import { checkStaleOutput } from '../checks/stale-output.js';
import type { Facts } from '../facts/gather.js';
import { describeToolchain } from '../facts/toolchain.js';
import { checkBatchOptions } from './checks.js';
import { watchOutcome } from './outcome.js';
import { batchArtifacts, buildsRelease, stagedFolders } from './outputs.js';
import { describeBatchFiles } from './scripts.js';
import { batchSteps } from './steps.js';

/** `make package` on Windows. */
export const PACKAGE_BAT: Recipe = {
  describe: (sources) => ({
    scripts: describeBatchFiles(sources),
    toolchain: { ...describeToolchain(sources), programs: ['make', 'git', 'cmake'], engineCompilers: [] },
    pythonVersions: [],
  }),
  check: (facts, request) => [
    ...checkBatchOptions(facts, request),
    ...checkStaleOutput(withEmptyOutput(facts), request).filter(({ id }) => id !== 'stale-tar'),
  ],
  notes: (request) =>
    buildsRelease(request) && request.config !== 'Shipping'
      ? [
          `On Windows the configuration is in no name, so this ${request.config} release replaces any other of its version.`,
        ]
      : [],
  plan(facts, request) {
    const tag = predictedTag(facts);
    const existing = (paths: string[]): string[] => paths.filter((path) => existsSync(path));
    const propMaps = request.clean ? pathsToClean(findStaleOutput(withEmptyOutput(facts), request)) : [];
    // The scripts can edit a tracked file before they take the tag.
    const archives = [tag, `${tag}-dirty`]
      .flatMap((each) => batchArtifacts(facts, request, each))
      .flatMap(({ archive }) => archive ?? []);
    return {
      steps: [
        ...removal([...existing(stagedFolders(facts, request, tag)), ...propMaps]),
        ...batchSteps(facts, request),
      ],
      artifacts: batchArtifacts(facts, request, tag),
      setAside: existing(archives),
    };
  },
  replaces(facts, request) {
    const tag = predictedTag(facts);
    return [tag, `${tag}-dirty`]
      .flatMap((each) => stagedFolders(facts, request, each))
      .map((folder) => ({ folder }));
  },
  outcome: watchOutcome,
};

// The plan always empties the staging, so only what an earlier build left in Content/ can be stale.
function withEmptyOutput(facts: Facts): Facts {
  return { ...facts, distNames: [] };
}
