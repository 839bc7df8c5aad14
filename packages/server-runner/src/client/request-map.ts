import { join } from 'node:path';
import { option } from '@carla/report';
import type { Settings } from '../options.js';
import type { Release } from '../release/locate.js';
import type { Refusal } from '../smoke/judge-map.js';
import { runPython } from './python.js';

const PROGRAM = `
import carla
client = carla.Client("127.0.0.1", int(sys.argv[1]))
client.set_timeout(float(sys.argv[2]))
reply(map=client.load_world(sys.argv[3]).get_map().name)
`;

/** Asks for a map through the user's Python client, as their own scripts will. Gives what went wrong. */
export async function requestMapInPython(
  name: string,
  { folder }: Release,
  { python, env, port, timeoutSeconds: seconds }: Settings & { python: string },
  signal: AbortSignal,
): Promise<Refusal | undefined> {
  const args = [String(port), String(seconds), name];
  const { values, failure, output } = await runPython(PROGRAM, args, { python, env, seconds, signal });
  if (values.map !== undefined) return undefined;
  const reason = failure ?? 'the client gave no answer';
  if (/version mismatch/i.test(output)) {
    const wheels = join(folder, 'PythonAPI/carla/dist');
    return { reason, fix: `The client is of another version. Install the wheel in ${wheels}.` };
  }
  // The client hides many of the server's reasons, and has faults of its own.
  const fix = `Run again without ${option('python')} and PYTHON, to hear the server's own answer.`;
  return /not found/i.test(reason) ? { reason } : { reason, fix };
}
