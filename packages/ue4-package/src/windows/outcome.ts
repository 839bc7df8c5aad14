import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { PreparedBuild } from '@carla/build-runner';
import { briefList, isFile, matchPaths } from '@carla/kit';
import { fail, pass, warn, type Finding } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { predictedTag } from '../build/artifacts.js';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { batchArtifacts, buildsRelease, stagedFolders } from './outputs.js';

/** Notes what is there before the cook, and gives the function that finds the failures which the batch files hide. */
export function watchOutcome(facts: Facts, request: Request): PreparedBuild['afterCook'] {
  const { root, dist } = facts.layout;
  const predicted = predictedTag(facts);
  const dirty = `${predicted}-dirty`;
  const staged = (tag: string): string[] =>
    stagedFolders(facts, request, tag).filter((path) => existsSync(path));
  const oldDirtyTrees = staged(dirty);
  const oldWheels = wheelStamps(root);

  return () => {
    // The scripts can edit a tracked file before they take the tag. The trees of the predicted tag were removed.
    const tag = staged(predicted).length === 0 && staged(dirty).length > 0 ? dirty : predicted;
    const findings = (tag === dirty ? oldDirtyTrees : []).map(mixedTree);
    const artifacts = batchArtifacts(facts, request, tag);
    if (!buildsRelease(request)) return Promise.resolve({ artifacts, findings });
    findings.push(
      checkWheelBuilt(root, oldWheels),
      ...checkCopies(facts, join(dist, tag, ENGINE_LINES.ue4.levels.Windows)),
    );
    return Promise.resolve({ artifacts, findings, settles: ['python'] });
  };
}

function mixedTree(folder: string): Finding {
  const message = `The build edited a tracked file, and then added to the ${basename(folder)} of an earlier build`;
  return warn('old-package', message, 'Build again, which now starts that folder empty.', folder);
}

function wheelStamps(root: string): string[] {
  return matchPaths(root, 'PythonAPI/carla/dist/*.whl').map((path) => `${path} ${statSync(path).mtimeMs}`);
}

/** `python`: BuildPythonAPI.bat reports success whatever happened, and the release then gets an old wheel or none. */
function checkWheelBuilt(root: string, before: readonly string[]): Finding {
  const folder = join(root, 'PythonAPI/carla/dist');
  if (wheelStamps(root).some((stamp) => !before.includes(stamp)))
    return pass('python', 'This build made a wheel', folder);
  return fail(
    'python',
    `This build made no wheel, although CARLA reported success, so the release has ${before.length > 0 ? "an earlier build's" : 'none'}`,
    'Read the log above "successfully installed". Often Python lacks the module wheel, or OSM2ODR did not build.',
    folder,
  );
}

/** `artifact`: each file that Package.bat had to copy is in the release. What the checkout lacks is not due. */
function checkCopies({ layout, scripts }: Facts, release: string): Finding[] {
  if (!existsSync(release)) return [];
  const lost = (scripts.uncheckedCopies ?? []).flatMap(({ from, to }) =>
    matchPaths(layout.root, from)
      .filter(isFile)
      .filter((source) => {
        const copy = join(release, to.endsWith('/') ? to + basename(source) : to);
        return !isFile(copy) || statSync(copy).size !== statSync(source).size;
      }),
  );
  if (lost.length === 0) return [];
  const message = `Package.bat did not copy ${briefList(lost.map((path) => basename(path)))} into the release`;
  return [
    fail(
      'artifact',
      message,
      'Read the log after "Adding extra files", check the free space, and build again.',
      lost[0],
    ),
  ];
}
