import { pass, skip, warn, type Finding } from '@carla/report';
import type { PackageFacts } from '../carla/facts.js';
import { versionIn } from '../carla/identity.js';
import { platformIn } from '../carla/server.js';
import { releaseNumber } from '../carla/version-file.js';
import type { Wheel } from '../carla/wheel.js';
import { REPLACE_IT } from '../io/faults.js';
import { nameOf } from '../io/paths.js';

const EGG_PATH = /^PythonAPI\/carla\/dist\/carla-[^/]*\.egg$/i;
const CLONE_FIX =
  'Build from git clones of CARLA, its content and the engine, so that the package can be traced.';
const WHEEL_FIX =
  'Delete old wheels from the dist folder of PythonAPI, build the Python API, then package again.';

/** `version-file`: the `VERSION` file, and the stamp that content packs are matched against. */
export function checkVersionFile(facts: PackageFacts): Finding[] {
  const { baseRelease = '', otherBaseRelease } = facts;
  if (otherBaseRelease === undefined) return judgeVersionFile(facts);
  const stamps = [otherBaseRelease, baseRelease].map((stamp) => JSON.stringify(stamp.slice(0, 80)));
  const message = `The two BaseRelease files differ, so content packs may be refused: ${stamps.join(' and ')}`;
  return [...judgeVersionFile(facts), warn('version-file', message, REPLACE_IT, 'BaseRelease')];
}

function judgeVersionFile({ versionFile, names, layout, platform }: PackageFacts): Finding[] {
  const warning = (message: string, fix = CLONE_FIX): Finding[] => [
    warn('version-file', message, fix, 'VERSION'),
  ];
  if (versionFile === undefined && platform === 'Windows' && layout.line?.hasTopFolder === false)
    return [skip('version-file', 'CARLA writes no VERSION into a UE4 release for Windows')];
  if (versionFile === undefined)
    return warning('VERSION is absent', 'Build again: the steps after the cook did not finish.');
  const { isEmpty, isCut, blank, version, commits } = versionFile;
  if (isEmpty) return warning('VERSION is blank');
  if (isCut) return warning('VERSION is cut short', REPLACE_IT);
  if (blank.length > 0) return warning(`VERSION leaves blank: ${blank.join(', ')}`);
  if (differ(version, versionIn(names))) {
    return warning(
      `VERSION says ${version ?? ''}, but the package is named for ${versionIn(names) ?? ''}`,
      'Check that this is the package you meant, and name it for its version.',
    );
  }
  const facts = [
    ...(version === undefined ? [] : [version]),
    ...Object.entries(commits).map((commit) => commit.join(' ')),
  ];
  return facts.length === 0
    ? warning('VERSION names no version and no commit')
    : [pass('version-file', `VERSION: ${facts.join(', ')}`, 'VERSION')];
}

export function checkWheels(facts: PackageFacts): Finding[] {
  if (facts.wheels.length > 0) return facts.wheels.map((wheel) => checkWheel(wheel, facts));
  // Releases up to about 0.9.11 ship no wheel.
  const eggs = facts.loose.filter(({ path, size }) => size > 0 && EGG_PATH.test(path));
  if (eggs.length > 0) return eggs.map(({ path }) => pass('wheel', `Python egg: ${nameOf(path)}`, path));
  return [
    warn(
      'wheel',
      'There is no Python wheel in PythonAPI/carla/dist',
      'Build the Python API, then package again.',
    ),
  ];
}

function checkWheel({ path, version, tags, fault }: Wheel, facts: PackageFacts): Finding {
  const name = nameOf(path);
  if (fault !== undefined) return warn('wheel', `${name} cannot be opened: ${fault}`, WHEEL_FIX, path);
  const description = `carla ${version ?? 'of no version'} for ${tags.join(', ')}`;
  const platforms = tags.map((tag) => platformIn(tag) ?? (tag.endsWith('-any') ? facts.platform : 'other'));
  if (differ(version, facts.version) || differ(version, name.split('-')[1])) {
    return warn(
      'wheel',
      `${name} is ${description}, but the package is version ${facts.version ?? name.split('-')[1] ?? ''}`,
      WHEEL_FIX,
      path,
    );
  }
  if (facts.platform !== null && platforms.length > 0 && !platforms.includes(facts.platform)) {
    return warn(
      'wheel',
      `${name} is ${description}, but the package is for ${facts.platform}`,
      WHEEL_FIX,
      path,
    );
  }
  return pass('wheel', `Wheel: ${description}`, path);
}

/** Whether two versions differ. A tag that is only a commit has no version to compare, so it never differs. */
function differ(a: string | null | undefined, b: string | null | undefined): boolean {
  const [first, second] = [releaseNumber(a), releaseNumber(b)];
  return first !== undefined && second !== undefined && first !== second;
}
