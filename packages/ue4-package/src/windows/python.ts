import { win32 } from 'node:path';
import { minorVersion, probePython, type Python } from '@carla/env-probe';
import { variableOf } from '@carla/host';
import { matchPaths } from '@carla/kit';
import { fail, pass, warn, type Environment, type Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import { BUILT_IN_WHEEL, stillMissing } from '../facts/python.js';
import type { Sources } from '../facts/sources.js';

/** The Python that BuildPythonAPI.bat calls. */
export interface BatchPython extends Python {
  /** `py -3` up to 0.9.15, and `python` since. */
  command: string;
  /** The folder of the active conda or virtual environment. */
  environment: string | undefined;
  /** The versions of Python, such as `3.8`, for which Boost.Python has been compiled. */
  boostVersions: string[];
}

export async function probeBatchPython(
  { layout, toolchain }: Facts,
  sources: Sources,
  task: { env: Environment; signal?: AbortSignal },
): Promise<BatchPython> {
  const command = /\bpy -3\b/.test(sources.wheel) ? 'py -3' : 'python';
  const [name = command, ...args] = command.split(' ');
  // setup.py imports distro only on Linux.
  const modules = toolchain.wheelModules.filter((module) => module !== 'distro');
  const python = await probePython(
    name,
    modules.includes('wheel') ? [...modules, BUILT_IN_WHEEL] : modules,
    task,
    args,
  );
  return {
    ...python,
    missingModules: stillMissing(python.missingModules),
    command,
    environment: variableOf(task.env, 'VIRTUAL_ENV') || variableOf(task.env, 'CONDA_PREFIX') || undefined,
    boostVersions: matchPaths(layout.dependencies, 'boost-*-install/lib/libboost_python3*.lib').flatMap(
      (path) =>
        /^libboost_python3(\d+)/
          .exec(win32.basename(path))
          ?.slice(1)
          .map((minor) => `3.${minor}`) ?? [],
    ),
  };
}

/**
 * `python`: the batch file reports success even when it built no wheel.
 *
 * @param isNeeded whether the build ships the wheel. Asset packages do not, so for them a fault only warns.
 */
export function checkBatchPython(python: BatchPython, isNeeded: boolean): Finding {
  const { command, path, version, executable = path, missingModules, environment, boostVersions } = python;
  const problem = (message: string, fix: string, isCertain = true): Finding =>
    (isNeeded && isCertain ? fail : warn)('python', message, fix, executable);
  const install = `Install a 64-bit Python 3, so that "${command}" starts it.`;
  if (path === undefined)
    return problem(`CARLA builds its wheel with "${command}", and ${python.name} is not on PATH`, install);
  // A shim that is a batch file, such as pyenv's, cannot pass on a question of several lines.
  if (version === undefined) return problem(`"${command}" did not answer`, install, /\.exe$/i.test(path));

  const which = `"${command}" is Python ${version} at ${executable}`;
  if (python.bits === 32) return problem(`${which}, which is 32-bit and cannot link with CARLA`, install);
  if (missingModules.length > 0)
    return problem(
      `${which}, which cannot import ${missingModules.join(' and ')}`,
      `Run: ${command} -m pip install ${missingModules.join(' ')}`,
    );
  if (boostVersions.length > 0 && !boostVersions.includes(minorVersion(version)))
    return problem(
      `${which}, but Boost.Python was compiled for ${[...new Set(boostVersions)].join(', ')}`,
      'Use that version of Python, or delete the boost folders in Build so that they are compiled again.',
    );
  if (environment !== undefined && !isInside(executable ?? path, environment))
    return problem(
      `${which}, outside the active environment ${environment}`,
      'If the wheel is meant for that environment, make BuildPythonAPI.bat call its Python.',
      false,
    );
  return pass('python', `${which}, and can build the wheel`, executable);
}

function isInside(path: string, folder: string): boolean {
  return win32.normalize(path).toLowerCase().startsWith(win32.join(folder, '\\').toLowerCase());
}
