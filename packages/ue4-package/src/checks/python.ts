import { dirname, resolve } from 'node:path';
import { fail, pass, shellWords, type Finding } from '@carla/report';
import type { Activation, WheelPython } from '../facts/python.js';

/** `python`: the wheel is built after the editor, so a missing module shows late. */
export function checkPython(
  pythons: WheelPython[],
  activation: Activation,
  script: string | undefined,
): Finding[] {
  if (activation.complaint !== undefined) {
    const message = `The activation script ${script ?? ''} cannot be sourced: ${activation.complaint}`;
    return [
      fail(
        'python',
        message,
        "Point --activate or CARLA_ENV_ACTIVATE at the environment's activate script.",
        script,
      ),
    ];
  }
  return pythons.map((python) => checkInterpreter(python, activation.programFolders));
}

function checkInterpreter({ name, path, missingModules }: WheelPython, programFolders: string[]): Finding {
  if (path === undefined) {
    return fail(
      'python',
      `${name} is not on PATH`,
      'Activate the environment that has it, or change --python-version.',
    );
  }
  const escapes =
    programFolders.length > 0 && !programFolders.some((folder) => resolve(folder) === dirname(path));
  if (name !== 'python3' && escapes) {
    return fail(
      'python',
      `${name} resolves to ${path}, outside the active environment, so the wheel would be built by the wrong Python`,
      'Drop --python-version (CARLA_PY_VERSION), or activate an environment of that version.',
      path,
    );
  }
  if (missingModules.length === 0) return pass('python', `${path} can build the wheel`, path);
  const install = shellWords([path, '-m', 'pip', 'install', ...missingModules]);
  return fail(
    'python',
    `${path} cannot import ${missingModules.join(' and ')}, which the wheel stage needs`,
    `Activate your CARLA client environment, or run: ${install}`,
    path,
  );
}
