import { join, posix } from 'node:path';
import { isFile } from '@carla/env-probe/internal';
import { fail, pass, type Finding } from '@carla/report';
import type { Settings } from '../options.js';
import type { WantedMap } from '../release/find-map.js';
import type { Release } from '../release/locate.js';
import { runPython, type Reply } from './python.js';

/** The outcome of asking the server for a map. */
export interface LoadedMap {
  /** The name that the server gives it, such as `Carla/Maps/Town01`; null when it did not load. */
  name: string | null;
  finding: Finding;
}

// Lets the client's own time-out, which has the better message, come first.
const START_UP_SECONDS = 10;

const PROGRAM = `
import carla
client = carla.Client("127.0.0.1", int(sys.argv[1]))
client.set_timeout(float(sys.argv[2]))
reply(map=client.load_world(sys.argv[3]).get_map().name)
`;

/** Loads a map through the user's Python client, as their own scripts will. */
export async function loadMap(
  release: Release,
  map: WantedMap,
  settings: Settings,
  signal: AbortSignal,
): Promise<LoadedMap> {
  const { port, timeoutSeconds } = settings;
  const args = [String(port), String(timeoutSeconds), map.name];
  const reply = await runPython(PROGRAM, args, settings, {
    seconds: timeoutSeconds + START_UP_SECONDS,
    signal,
  });
  const name = reply.values.map;
  if (name !== undefined && posix.basename(name).toLowerCase() === map.name.toLowerCase()) {
    return { name, finding: pass('map-load', `Loaded ${name}.`) };
  }
  const reason =
    name === undefined ? (reply.failure ?? 'the client gave no answer') : `the server is on ${name}`;
  return {
    name: null,
    finding: fail('map-load', `${map.name} did not load: ${reason}`, fixFor(release, map, reply)),
  };
}

function fixFor(release: Release, map: WantedMap, { output, failure = '' }: Reply): string {
  if (/version mismatch/i.test(output)) {
    return `The client is of another version. Install the wheel in ${join(release.folder, 'PythonAPI/carla/dist')}.`;
  }
  if (/time-out|no answer within/.test(failure)) return 'A large map can take minutes: raise --timeout.';
  if (isOutOfReach(release, map)) {
    return 'Before CARLA 1.0, a packaged UE 5.8 server loads only the maps directly in /Game/Carla/Maps. Package a newer checkout, or use the editor with -game.';
  }
  return `Run carla-package inspect --expect-map ${map.name} on the package.`;
}

// The fix for nested maps came with content packs, and so with the BaseRelease file.
function isOutOfReach({ engine, platformFolder }: Release, { file }: WantedMap): boolean {
  if (engine === 'ue4' || file === undefined) return false;
  const isLoose = isFile(join(platformFolder, file));
  const isNested = !/\/Content\/Carla\/Maps\/[^/]+$/i.test(file);
  return isNested && !isLoose && !isFile(join(platformFolder, 'BaseRelease'));
}
