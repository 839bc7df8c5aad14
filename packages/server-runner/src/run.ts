import { mayAccess } from '@carla/env-probe/internal';
import {
  createReport,
  fail,
  PackagingError,
  shellWords,
  skip,
  withTypedErrors,
  type Finding,
  type RunReport,
} from '@carla/report';
import { checkClient } from './client/check-client.js';
import { settingsFrom, type RunOptions, type Settings } from './options.js';
import { findMap, type WantedMap } from './release/find-map.js';
import { locateRelease, type Release } from './release/locate.js';
import { serverPorts } from './server/arguments.js';
import { checkPorts } from './server/ports.js';
import { notLoaded, runSession, type Outcome } from './session.js';

/**
 * Boots a packaged server and, if asked, loads a map. With `smoke` it then stops the server; without, it
 * returns when the server ends. Aborting `signal` stops the server and throws `cancelled`. Linux only.
 *
 * @param path an extracted release of either engine line, or its launcher
 */
export function run(path: string, options: RunOptions): Promise<RunReport> {
  return withTypedErrors(options.signal, async () => {
    if (process.platform !== 'linux') {
      throw new PackagingError('unsupported', 'Running a server is supported on Linux only.', {
        fix: 'Start the launcher by hand. Inspecting the package works on any system.',
      });
    }
    const settings = settingsFrom(options);
    const release = locateRelease(path);
    const map = settings.map === undefined ? undefined : await findMap(release, settings.map, settings);

    const checks = await checkBeforeBoot(release, map, settings);
    options.signal?.throwIfAborted();
    const { findings, ...facts } = createReport(checks, options).ok
      ? await runSession(release, map, settings)
      : notStarted(map);
    options.signal?.throwIfAborted();
    return {
      ...createReport([...checks, ...findings], options),
      path: release.folder,
      port: settings.port,
      ...facts,
    };
  });
}

async function checkBeforeBoot(
  release: Release,
  map: WantedMap | undefined,
  settings: Settings,
): Promise<Finding[]> {
  return [
    ...checkLauncher(release),
    ...(map === undefined ? [] : [...map.findings, await checkClient(release, settings)]),
    // Last, so that as little time as possible passes before the server binds them.
    await checkPorts(serverPorts(settings)),
  ];
}

function checkLauncher({ launcher }: Release): Finding[] {
  if (mayAccess(launcher, 'execute')) return [];
  return [
    fail('launcher', 'The launcher is not executable.', shellWords(['chmod', '+x', launcher]), launcher),
  ];
}

function notStarted(map: WantedMap | undefined): Outcome {
  const boot = skip('server-boot', 'The server was not started, because a check before it failed.');
  return { findings: [boot, ...notLoaded(map)], map: null, bootSeconds: null };
}
