import { delimiter, join } from 'node:path';
import { ask, environmentAfterBatch, HOST_PLATFORM } from '@carla/host';
import { isFile } from '@carla/kit';
import { fail, option, type Environment, type Finding } from '@carla/report';

/** The environment after an activation script. */
export interface Activation {
  env: Environment;
  /** Where the active Python environment keeps its programs. Empty when none is active. */
  programFolders: string[];
  script?: string;
  /** Why the script could not be sourced. */
  complaint?: string;
}

const STATUS_VARIABLE = 'CARLA_PACKAGE_SOURCE_STATUS';
// The script runs with no arguments of ours, and what it prints stays out of the listing.
const SOURCE_AND_LIST = `script=$1; set --; source "$script" >&2; ${STATUS_VARIABLE}=$? /usr/bin/env -0`;

/** Sources `script`, if there is one, in a shell of its own and returns the variables that result. */
export async function activate(
  script: string | undefined,
  root: string,
  { env, signal }: { env: Environment; signal?: AbortSignal },
): Promise<Activation> {
  if (script === undefined) return { env, programFolders: environmentFolders(env, env) };
  if (!isFile(script)) return { env, programFolders: [], script, complaint: 'it is not a file' };
  if (HOST_PLATFORM === 'Windows') {
    const result = await environmentAfterBatch(script, { cwd: root, env, signal });
    return { env, programFolders: [], ...result, ...('complaint' in result && { script }) };
  }

  const answer = await ask('bash', ['-c', SOURCE_AND_LIST, 'bash', script], { cwd: root, env, signal });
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
  return { env, programFolders: [], script, complaint: answer.complaint || 'it fails or exits' };
}

/** `python`: fails when the activation script could not be sourced. */
export function checkActivation({ script = '', complaint }: Activation): Finding[] {
  if (complaint === undefined) return [];
  const message = `The activation script ${script} cannot be sourced: ${complaint}`;
  const fix = `Point ${option('activate')} or CARLA_ENV_ACTIVATE at the environment's activate script.`;
  return [fail('python', message, fix, script)];
}

function environmentFolders(after: Environment, before: Environment): string[] {
  const folders = (env: Environment): string[] => env.PATH?.split(delimiter) ?? [];
  const prefixes = [after.VIRTUAL_ENV, after.CONDA_PREFIX].flatMap((prefix) =>
    prefix ? [join(prefix, 'bin')] : [],
  );
  return [...prefixes, ...folders(after).filter((folder) => !folders(before).includes(folder))];
}
