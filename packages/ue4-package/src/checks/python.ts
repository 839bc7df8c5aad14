import { dirname, resolve } from 'node:path';
import { checkActivation } from '@carla/build-runner';
import { checkPythonForBoost, checkPythonRange } from '@carla/env-probe';
import { fail, option, pass, shellWords, type Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { WheelPython } from '../facts/python.js';
import { checkDownloads } from './downloads.js';

/** `python`: the wheel is built after the editor, so what it lacks shows late. */
export function checkPython(facts: Facts): Finding[] {
  const broken = checkActivation(facts.activation);
  return broken.length > 0 ? broken : facts.pythons.flatMap((python) => checkInterpreter(python, facts));
}

/** `downloads`: Setup.sh fetches Boost for each version of Python that has none yet. */
export function checkBoostDownload({ pythons, scripts, layout }: Facts): Finding[] {
  return pythons.some(({ lacksBoost }) => lacksBoost)
    ? checkDownloads(layout.setupScript, scripts.deadAddresses.setup)
    : [];
}

function checkInterpreter(python: WheelPython, { activation, toolchain }: Facts): Finding[] {
  const { name, path } = python;
  if (path === undefined) {
    const fix = `Activate the environment that has it, or change ${option('pythonVersion')}.`;
    return [fail('python', `${name} is not on PATH`, fix)];
  }
  const folders = activation.programFolders;
  if (
    name !== 'python3' &&
    folders.length > 0 &&
    !folders.some((folder) => resolve(folder) === dirname(path))
  ) {
    const message = `${name} resolves to ${path}, outside the active environment, so the wheel would be built by the wrong Python`;
    const fix = `Drop ${option('pythonVersion')} (CARLA_PY_VERSION), or activate an environment of that version.`;
    return [fail('python', message, fix, path)];
  }
  if (python.version === undefined)
    return [fail('python', `${path} does not run`, 'Repair it, or activate another environment.', path)];

  const boostToCompile = python.lacksBoost ? toolchain.boostVersion : undefined;
  const compiles = boostToCompile !== undefined || toolchain.compilesClient;
  const problems = [
    ...checkPythonRange(python, toolchain.pythonRange),
    ...checkModules(path, python.missingModules),
    ...(compiles ? checkPythonForBoost(python, boostToCompile) : []),
  ];
  return problems.length > 0 ? problems : [pass('python', `${path} can build the wheel`, path)];
}

function checkModules(path: string, missing: string[]): Finding[] {
  if (missing.length === 0) return [];
  const message = `${path} cannot import ${missing.join(' and ')}, which the wheel stage needs`;
  const install = shellWords([path, '-m', 'pip', 'install', ...missing]);
  return [fail('python', message, `Activate your CARLA client environment, or run: ${install}`, path)];
}
