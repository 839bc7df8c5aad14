import { join } from 'node:path';
import { listFolder } from '@carla/kit';
import { fail, option, pass, shellWords, type Finding } from '@carla/report';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import { runPython } from './python.js';

const IMPORT_SECONDS = 60;

// `import carla` alone proves nothing: any folder of that name satisfies it, such as a checkout.
const PROGRAM = `
reply(tag="cp%d%d" % sys.version_info[:2])
from carla import Client
reply(imported="yes")
`;

/** Checks that the chosen Python has CARLA's client, and says how to install the package's own if not. */
export async function checkClient(
  release: Release,
  python: string,
  { env, signal }: Settings,
): Promise<Finding> {
  const { values, failure } = await runPython(PROGRAM, [], { python, env, seconds: IMPORT_SECONDS, signal });
  if (values.imported !== undefined) return pass('python-client', `${python} has the carla client.`);
  if (values.tag === undefined) {
    const message = `${python} does not run as Python: ${failure ?? 'it gave no answer'}.`;
    return fail(
      'python-client',
      message,
      `Name a Python 3 with ${option('python')} or PYTHON, or name none: maps load without it.`,
    );
  }
  const message = `${python} cannot import the carla client: ${failure ?? 'it gave no reason'}`;
  return fail('python-client', message, installAdvice(release, python, values.tag));
}

function installAdvice({ folder }: Release, python: string, tag: string): string {
  const dist = join(folder, 'PythonAPI/carla/dist');
  const wheels = listFolder(dist).filter((name) => /^carla-.+\.whl$/.test(name));
  // Wheels of earlier versions are copied into a release too.
  const newest = wheels
    .filter((name) => name.includes(`-${tag}-`))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
  if (newest !== undefined) {
    return `Install the package's own: ${shellWords([python, '-m', 'pip', 'install', join(dist, newest)])}`;
  }
  return wheels.length === 0
    ? `The package has no wheel. Install the carla client of the same version, or name a Python that has it with ${option('python')}.`
    : `No wheel in ${dist} is for this Python (${tag}). Install one of ${wheels.join(', ')} into a Python that it fits, and name that with ${option('python')}.`;
}
