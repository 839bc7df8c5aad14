import { about, type Finding, type LoadedMap } from '@carla/report';
import { requestMapInPython } from '../client/request-map.js';
import type { Settings } from '../options.js';
import type { WantedMap } from '../release/choose-maps.js';
import type { Release } from '../release/locate.js';
import { orRefusal } from '../rpc/fault.js';
import type { Simulator } from '../rpc/simulator.js';
import { waitForEpisode, waitForFrames } from '../rpc/waiting.js';
import type { Server } from '../server/server.js';
import { secondsBetween } from './boot.js';
import { isSameMap, judgeMap, judgeRefusal, type Refusal } from './judge-map.js';

/** What came of asking for a map. */
export interface MapOutcome {
  row: LoadedMap;
  finding: Finding;
  /** The name that the server gives it, such as `Carla/Maps/Town01`, when it loaded. */
  serverName?: string;
}

/** Has the server switch to a map, and looks at what came up. */
export async function loadMap(
  server: Server,
  map: WantedMap,
  release: Release,
  settings: Settings,
): Promise<MapOutcome> {
  const { value, failure } = await server.ask('map-load', `while loading ${map.name}`, async (simulator) => {
    const start = performance.now();
    const previous = await waitForEpisode(simulator);
    const refusal = await request(simulator, map, release, settings);
    if (refusal !== undefined) {
      // A client that gives up may be telling of a crash or a hang.
      await waitForEpisode(simulator);
      return notLoaded(map, judgeRefusal(map, refusal));
    }
    await waitForEpisode(simulator, previous);
    const seconds = secondsBetween(start, performance.now());
    const current = await simulator.currentMap();
    await waitForFrames(simulator);

    const finding = judgeMap(map, current, seconds);
    if (!isSameMap(map, current)) return notLoaded(map, finding);
    const { name: serverName, spawnPoints, hasRoads: roads } = current;
    const row = { name: map.name, loaded: true, seconds, spawnPoints, roads };
    return { row, finding: about(map.name, finding), serverName };
  });
  return failure === undefined ? value : notLoaded(map, failure);
}

export function notLoaded({ name }: WantedMap, finding: Finding): MapOutcome {
  return {
    row: { name, loaded: false, seconds: null, spawnPoints: null, roads: null },
    finding: about(name, finding),
  };
}

async function request(
  simulator: Simulator,
  { name }: WantedMap,
  release: Release,
  settings: Settings,
): Promise<Refusal | undefined> {
  const { python } = settings;
  if (python !== undefined)
    return requestMapInPython(name, release, { ...settings, python }, simulator.signal);
  const refusal = await orRefusal(simulator.requestMap(name));
  return refusal === undefined ? undefined : { reason: refusal.message };
}
