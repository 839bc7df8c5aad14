import { SUPERVISES_PROGRAMS } from '@carla/host';
import { mayAccess } from '@carla/kit';
import {
  createReport,
  fail,
  PackagingError,
  shellWords,
  withTypedErrors,
  type Finding,
  type RunReport,
} from '@carla/report';
import { checkUnfinishedImport } from '@carla/rules';
import { checkClient } from './client/check-client.js';
import { settingsFrom, type RunOptions, type Settings } from './options.js';
import { chooseMaps } from './release/choose-maps.js';
import { installedPacks, listMaps, unlessUnreadable } from './release/contents.js';
import { readDeclaredProps } from './release/declared-props.js';
import { checkLibraries } from './release/libraries.js';
import { locateRelease, type Release } from './release/locate.js';
import { serverPorts } from './server/arguments.js';
import { checkPorts } from './server/ports.js';
import { Session, type Agenda } from './session.js';

const OPEN_PORTS =
  "CARLA's server listens on every interface, without authentication, and has no option not to. Use a firewall on a network that you do not trust.";

/**
 * Boots a packaged server and, if asked, loads maps. With `smoke` it then stops the server; without, it
 * returns when the server ends. Aborting `signal` stops the server and throws `cancelled`.
 *
 * @param path an extracted release of either engine line, or its launcher
 */
export function run(path: string, options: RunOptions): Promise<RunReport> {
  return withTypedErrors(options.signal, async () => {
    if (!SUPERVISES_PROGRAMS) {
      throw new PackagingError('unsupported', 'Running a server is supported on Linux and Windows only.', {
        fix: 'Start the launcher by hand. Inspecting the package works on any system.',
      });
    }
    const settings = settingsFrom(options);
    const release = locateRelease(path);
    const { agenda, findings: onMaps } = await drawUpAgenda(release, settings);
    const { python } = settings;
    const client =
      python !== undefined && agenda.maps.length > 0 ? [await checkClient(release, python, settings)] : [];
    const checks = [
      ...checkUnfinishedImport(release.layout, release.list),
      ...checkLauncher(release),
      ...(await checkLibraries(release, settings)),
      ...onMaps,
      ...client,
      // Last, so that as little time as possible passes before the server binds them.
      await checkPorts(serverPorts(settings)),
    ];
    options.signal?.throwIfAborted();

    const hasClient = client[0]?.status === 'pass';
    const session = new Session(release, agenda, { ...settings, python: hasClient ? python : undefined });
    const boots = mayBoot(checks, options);
    // A server that is left running gives its report only at its end, which is too late to hear this.
    if (boots && !settings.smoke)
      options.onProgress?.({ type: 'message', level: 'info', message: OPEN_PORTS });
    const { findings, map, maps, bootSeconds, serverVersion } = boots
      ? await session.run()
      : session.endBecause('a check before the boot failed');
    const report = createReport(
      [...checks, ...findings],
      options,
      boots && settings.smoke ? [OPEN_PORTS] : [],
    );
    return { ...report, path: release.folder, port: settings.port, map, maps, bootSeconds, serverVersion };
  });
}

async function drawUpAgenda(
  release: Release,
  settings: Settings,
): Promise<{ agenda: Agenda; findings: Finding[] }> {
  const { maps, findings } =
    settings.allMaps || settings.maps.length > 0
      ? chooseMaps(release, await listMaps(release, settings), settings)
      : { maps: [], findings: [] };
  const props = settings.smoke ? await unlessUnreadable(readDeclaredProps(release, settings)) : [];
  return { agenda: { maps, props, packs: installedPacks(release) }, findings };
}

function checkLauncher({ launcher }: Release): Finding[] {
  if (mayAccess(launcher, 'execute')) return [];
  return [
    fail('launcher', 'The launcher is not executable.', shellWords(['chmod', '+x', launcher]), launcher),
  ];
}

// A warning is a doubt that the boot will settle, so it stops none even under `strict`. Nor does a skip.
function mayBoot(checks: readonly Finding[], { ignore }: RunOptions): boolean {
  return createReport(checks, { ignore }).verdict !== 'failed';
}
