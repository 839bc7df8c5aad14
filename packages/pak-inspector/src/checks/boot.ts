import { fail, PackagingError, pass, skip, warn, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import { ENGINE_LINES, isBundledLibrary } from '@carla/rules';
import type { Evidence } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import { keysOf, mapKey } from '../carla/maps.js';
import { nameOf } from '../io/paths.js';
import { notRead, unlessUnread } from './unread.js';

const STAGE_AGAIN =
  'Extract or copy the whole release again. If it was built so, find the error with carla-package explain.';

/** `boot-files`: the engine files of its line, and the map that the package's own settings boot into. */
export function checkBootFiles(facts: PackageFacts, boot: Evidence['boot']): Finding[] {
  const { engine, files, cookedMaps } = facts;
  const line = engine === null ? undefined : ENGINE_LINES[engine];
  const absent = new Set(line?.bootFiles);
  for (const { path, size } of files) {
    if (absent.size === 0) break;
    for (const start of absent)
      if (size > 0 && path.startsWith(start.replace(/\*.*/, ''))) absent.delete(start);
  }
  const absences =
    absent.size === 0
      ? []
      : [fail('boot-files', `The server cannot start without ${briefList([...absent])}`, STAGE_AGAIN)];
  const map = boot instanceof PackagingError ? undefined : boot?.defaultMap;
  if (map !== undefined && !cookedMaps.some((path) => keysOf(path).includes(mapKey(map)))) {
    const fix = `Add it to ${line?.mapList ?? 'the cook'}, or set GameDefaultMap in DefaultEngine.ini to a map that is, and build again.`;
    absences.push(fail('boot-files', `The server boots into ${map}, which is not cooked`, fix));
  }
  if (absences.length > 0) return unlessUnread(facts, 'boot-files', absences);
  if (boot instanceof PackagingError) return [notRead('boot-files', 'DefaultEngine.ini', boot)];
  if (map === undefined)
    return [skip('boot-files', 'The default map was not checked: no DefaultEngine.ini names one')];
  const engineFiles = line?.bootFiles.length ? ", and the engine's files are there" : '';
  return [pass('boot-files', `The default map ${nameOf(map)} is cooked${engineFiles}`)];
}

/** `libraries`: those that CARLA bundles may lie anywhere in the package. */
export function checkLibraries({ loose }: PackageFacts, binary: Evidence['binary']): Finding[] {
  if (binary === undefined) return [];
  if (binary instanceof PackagingError)
    return [skip('libraries', `The server binary's libraries were not read: ${binary.message}`)];
  const bundled = binary.needed.filter(isBundledLibrary);
  const system = binary.needed.filter((name) => !isBundledLibrary(name));
  const absent = bundled.filter(
    (name) => !loose.some(({ path, size }) => size > 0 && path.endsWith(`/${name}`)),
  );
  const ofSystem =
    system.length === 0 ? 'none of the system' : `these of the system: ${briefList(system, 40)}`;
  if (absent.length === 0) {
    const own = bundled.length === 0 ? '' : `${briefList(bundled, 40)}, which the package holds, and `;
    return [pass('libraries', `Of shared libraries, the server needs ${own}${ofSystem}`)];
  }
  return [
    warn(
      'libraries',
      `The server needs ${briefList(absent, 40)}, which CARLA should ship and the package lacks. It also needs ${ofSystem}`,
      "Copy what is missing from the checkout's Plugins/Carla folder to the same place in the package, or build without that module.",
    ),
  ];
}
