import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pass, skip, type Finding, type RunReport } from '@carla/report';
import { loadMap } from './client/load-map.js';
import type { Settings } from './options.js';
import type { WantedMap } from './release/find-map.js';
import type { Release } from './release/locate.js';
import { endedByItself, endedEarly, neverListened, stopped } from './server/endings.js';
import { isListening } from './server/ports.js';
import { startServer, type Server } from './server/start.js';

/** What became of a server that was started. */
export type Outcome = Pick<RunReport, 'findings' | 'map' | 'bootSeconds'>;

const POLL_MS = 50;
const SETTLE_MS = 1000;
// A client can notice a crash before the launcher has ended.
const CRASH_NOTICE_MS = 500;

/** Boots the server, loads the map and, unless this is a smoke test, waits. Nothing of it outlives the call. */
export async function runSession(
  release: Release,
  map: WantedMap | undefined,
  settings: Settings,
): Promise<Outcome> {
  tell(settings, `Starting ${release.launcher} on port ${settings.port}.`);
  const server = await startServer(release, settings);
  try {
    return await supervise(server, release, map, settings);
  } finally {
    await server.stop();
  }
}

async function supervise(
  server: Server,
  release: Release,
  map: WantedMap | undefined,
  settings: Settings,
): Promise<Outcome> {
  const { port, timeoutSeconds, signal } = settings;
  const over = AbortSignal.any([server.ended, ...(signal ? [signal] : [])]);

  const bootSeconds = await waitForPort(port, timeoutSeconds, over);
  if (bootSeconds === null) {
    const failure = server.ended.aborted
      ? endedEarly('server-boot', `before it opened port ${port}`, await server.stop())
      : neverListened(port, timeoutSeconds, await server.stop());
    return { findings: [failure, ...notLoaded(map)], map: null, bootSeconds };
  }
  const booted = pass('server-boot', `The server opened port ${port} after ${bootSeconds} s.`);
  tell(settings, booted.message);
  const outcome: Outcome = { findings: [booted], map: null, bootSeconds };

  if (map !== undefined) {
    tell(settings, `Loading ${map.name}.`);
    const { name, finding } = await loadMap(release, map, settings, over);
    if (name === null) {
      await pause(CRASH_NOTICE_MS, over);
      const rest = server.ended.aborted
        ? [endedEarly('map-load', `while loading ${map.name}`, await server.stop())]
        : [finding, stopped(await server.stop())];
      return { ...outcome, findings: [booted, ...rest] };
    }
    tell(settings, finding.message);
    outcome.map = name;
    outcome.findings.push(finding);
  }

  if (!settings.smoke) {
    tell(settings, `The server is running on port ${port}.`);
    if (!over.aborted) await once(over, 'abort');
  } else if (map === undefined) {
    // The port opens before the first map loads, which is where a bad package crashes.
    await pause(SETTLE_MS, over);
  }
  const judge = server.ended.aborted ? endedByItself : stopped;
  return { ...outcome, findings: [...outcome.findings, judge(await server.stop())] };
}

/** Says that a map that was asked for was never tried. */
export function notLoaded(map: WantedMap | undefined): Finding[] {
  return map === undefined
    ? []
    : [skip('map-load', `${map.name} was not loaded, because the server is not up.`)];
}

async function waitForPort(port: number, limitSeconds: number, over: AbortSignal): Promise<number | null> {
  const start = performance.now();
  const elapsedSeconds = (): number => (performance.now() - start) / 1000;
  while (!over.aborted && elapsedSeconds() < limitSeconds) {
    if (await isListening(port)) return Number(elapsedSeconds().toFixed(2));
    await pause(POLL_MS, over);
  }
  return null;
}

async function pause(milliseconds: number, over: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal: over }).catch(() => undefined);
}

function tell({ onProgress, signal }: Settings, message: string): void {
  signal?.throwIfAborted();
  onProgress?.({ type: 'message', level: 'info', message });
}
