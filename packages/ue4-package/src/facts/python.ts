import { delimiter, join } from 'node:path';
import { ask, findProgram, isFile } from '@carla/env-probe/internal';
import type { Environment } from '@carla/report';

/** The environment after an activation script. */
export interface Activation {
  env: Environment;
  /** Where the active Python environment keeps its programs. Empty when none is active. */
  programFolders: string[];
  /** Why the script could not be sourced. */
  complaint?: string;
}

/** An interpreter that will build a wheel. */
export interface WheelPython {
  name: string;
  path: string | undefined;
  /** The needed modules that it cannot load. */
  missingModules: string[];
}

const STATUS_VARIABLE = 'CARLA_PACKAGE_SOURCE_STATUS';
// The script runs with no arguments of ours, and what it prints stays out of the listing.
const SOURCE_AND_LIST = `script=$1; set --; source "$script" >&2; ${STATUS_VARIABLE}=$? /usr/bin/env -0`;

// A stray folder called `build` imports too, and only fails at `python -m build`.
const CAN_RUN_BUILD =
  'import build, importlib.util, sys; sys.exit(hasattr(build, "__path__") and not importlib.util.find_spec("build.__main__"))';

/** Sources `script`, if there is one, in a shell of its own and returns the variables that result. */
export async function activate(
  script: string | undefined,
  root: string,
  env: Environment,
): Promise<Activation> {
  if (script === undefined) return { env, programFolders: environmentFolders(env, env) };
  if (!isFile(script)) return { env, programFolders: [], complaint: 'it is not a file' };

  const answer = await ask('bash', ['-c', SOURCE_AND_LIST, 'bash', script], { cwd: root, env });
  const entries = answer.output
    .split('\0')
    .filter((entry) => entry.includes('='))
    .map((entry): [string, string] => [
      entry.slice(0, entry.indexOf('=')),
      entry.slice(entry.indexOf('=') + 1),
    ]);
  const { [STATUS_VARIABLE]: status, ...activated } = Object.fromEntries(entries);
  const programFolders = environmentFolders(activated, env);
  // A script that works may still end on a false test, as in `[ -f x ] && source x`.
  if (status === '0' || (status !== undefined && activated.PATH !== env.PATH))
    return { env: activated, programFolders };
  return { env, programFolders: [], complaint: answer.complaint || 'it fails or exits' };
}

function environmentFolders(after: Environment, before: Environment): string[] {
  const folders = (env: Environment): string[] => env.PATH?.split(delimiter) ?? [];
  const prefixes = [after.VIRTUAL_ENV, after.CONDA_PREFIX].flatMap((prefix) =>
    prefix ? [join(prefix, 'bin')] : [],
  );
  return [...prefixes, ...folders(after).filter((folder) => !folders(before).includes(folder))];
}

/** Asks `python<version>` whether it can load the modules that build the wheel. */
export async function probeWheelPython(
  version: string,
  modules: string[],
  env: Environment,
): Promise<WheelPython> {
  const name = `python${version}`;
  const path = findProgram(name, env);
  if (path === undefined) return { name, path, missingModules: [] };
  const loads = await Promise.all(
    modules.map((module) =>
      ask(path, ['-c', module === 'build' ? CAN_RUN_BUILD : `import ${module}`], {
        cwd: '/',
        env: { ...env, PYTHONDONTWRITEBYTECODE: '1' },
      }),
    ),
  );
  return { name, path, missingModules: modules.filter((_, index) => !loads[index]?.ok) };
}
