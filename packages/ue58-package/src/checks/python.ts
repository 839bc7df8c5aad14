import { checkPythonForBoost, checkPythonRange, isOlder } from '@carla/env-probe';
import { fail, pass, shellWords, warn, type Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { WheelSource } from '../facts/python.js';
import { settingFix } from './options.js';

// What CARLA documents, for checkouts whose build files name no range.
const DOCUMENTED = { before1: { least: '3.8', most: '3.12' }, from1: { least: '3.10', most: '3.15' } };

/** `python`: the package gets its wheel, which is needed only after the cook. */
export function checkWheel(facts: Pick<Facts, 'checkout' | 'sources'>, source: WheelSource): Finding[] {
  if ('folder' in source) return [checkEarlierWheel(facts, source)];
  const { wheel } = facts.sources;
  const { python, boostIsBuilt } = source;
  const { name, path, version, missingModules } = python;
  if (path === undefined || version === undefined) {
    const fix = 'Install a supported Python, or activate an environment that has one, and configure again.';
    return [fail('python', `${name} cannot be run`, fix)];
  }

  const documented = isOlder(facts.checkout.version ?? '1.0', '1.0') ? DOCUMENTED.before1 : DOCUMENTED.from1;
  const { least = documented.least, most } = wheel.pythons;
  const problems = [
    ...checkPythonRange(python, { least, most }),
    // A newer Python than the documented ones may well work.
    ...checkPythonRange(python, most === undefined ? { most: documented.most } : {}).map(
      (finding): Finding => ({ ...finding, status: 'warn' }),
    ),
    ...checkPythonForBoost(
      { ...python, hasHeaders: wheel.needsHeaders ? python.hasHeaders : undefined },
      boostIsBuilt ? undefined : wheel.boostForNumpy,
    ),
    ...missingModules.map((module) =>
      fail(
        'python',
        `${path} lacks the module ${module}, which builds the wheel`,
        `Run: ${shellWords([path, '-m', 'pip', 'install', module])}`,
        path,
      ),
    ),
  ];
  return problems.length > 0 ? problems : [pass('python', `Python ${version}`, path)];
}

function checkEarlierWheel(
  { checkout, sources }: Pick<Facts, 'checkout' | 'sources'>,
  { folder, files }: { folder: string; files: string[] },
): Finding {
  const start = checkout.version === undefined ? 'carla-' : `carla-${checkout.version}-`;
  const wheel = files.find((file) => file.startsWith(start) && file.endsWith('.whl'));
  if (wheel !== undefined)
    return pass('python', `BUILD_PYTHON_API is off, so the package gets the earlier ${wheel}`, folder);
  const lack = `BUILD_PYTHON_API is off and there is no ${start}*.whl`;
  const fix = settingFix('-DBUILD_PYTHON_API=ON');
  return sources.wheel.required
    ? fail('python', `${lack}, so the build would fail after the cook`, fix, folder)
    : warn('python', `${lack}, so the package would have no client`, fix, folder);
}
