import { briefList } from '@carla/kit';
import { fail, PackagingError, pass, skip, warn, type Finding } from '@carla/report';
import { ENGINE_LINES, isBundledLibrary, packagePathOf } from '@carla/rules';
import type { BootSettings } from '../carla/boot.js';
import type { Evidence } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import { keysOf, mapKey } from '../carla/maps.js';
import { platformIn } from '../carla/server.js';
import { isShaderCacheFor, SHADER_CACHE } from '../carla/shader-cache.js';
import { nameOf } from '../io/paths.js';
import { notRead, unlessUnread } from './unread.js';

const ID = 'boot-files';
const STAGE_AGAIN =
  'Extract or copy the whole release again. If it was built so, find the error with carla-package explain.';
const ONE_PLATFORM = 'Take the server and its content from one build, made for one platform.';
const MAIN_CONTAINER = /^[^/]+\/Content\/Paks\/[^/]+(-\w+)\.\w+$/i;

/**
 * `boot-files`: checks for the engine files that the server needs, and for the map and game mode that its settings
 * name.
 */
export function checkBootFiles(facts: PackageFacts, boot: Evidence['boot']): Finding[] {
  const settings = boot instanceof PackagingError ? undefined : boot;
  const absences = [
    ...absentEngineFiles(facts),
    ...foreignShaderCache(facts),
    ...uncookedDefaults(facts, settings),
  ];
  const problems = [...foreignContainers(facts), ...unlessUnread(facts, ID, absences)];
  if (problems.length > 0) return problems;
  const path = `${facts.layout.line?.project ?? ''}/Config/DefaultEngine.ini`;
  if (boot instanceof PackagingError) return [notRead(ID, 'DefaultEngine.ini', boot, path)];
  if (boot === undefined) return [skip(ID, 'The default map was not checked: there is no DefaultEngine.ini')];
  if (boot.defaultMap === undefined) {
    const fix = 'Set GameDefaultMap in DefaultEngine.ini, or restore that file.';
    return [warn(ID, 'DefaultEngine.ini names no default map, so the server boots into no town', fix, path)];
  }
  return [pass(ID, `The default map ${nameOf(boot.defaultMap)} is cooked, and the engine's files are there`)];
}

function absentEngineFiles({ engine, files }: PackageFacts): Finding[] {
  const absent = (engine === null ? [] : ENGINE_LINES[engine].bootFiles).filter((pattern) => {
    const [start = '', end] = pattern.replace(/\/$/, '/*').split('*');
    return !files.some(({ path }) =>
      end === undefined ? path === start : path.startsWith(start) && path.endsWith(end),
    );
  });
  return absent.length === 0
    ? []
    : [fail(ID, `The server cannot start without ${briefList(absent)}`, STAGE_AGAIN)];
}

function foreignShaderCache({ files, platform }: PackageFacts): Finding[] {
  const caches = files.map(({ path }) => path).filter((path) => SHADER_CACHE.test(path));
  if (platform === null || caches.length === 0 || caches.some((path) => isShaderCacheFor(platform, path)))
    return [];
  const message = `The server is for ${platform}, and its only shaders are for another platform: ${briefList(caches.map(nameOf).sort())}`;
  return [fail(ID, message, ONE_PLATFORM)];
}

function foreignContainers({ containers, platform }: PackageFacts): Finding[] {
  const platforms = containers.flatMap((path) => platformIn(MAIN_CONTAINER.exec(path)?.[1]) ?? []);
  const [other] = platforms;
  if (platform === null || other === undefined || platforms.includes(platform)) return [];
  return [fail(ID, `The server is for ${platform}, and its only containers are for ${other}`, ONE_PLATFORM)];
}

function uncookedDefaults(
  { engine, files, cookedMaps }: PackageFacts,
  settings: BootSettings | undefined,
): Finding[] {
  const { defaultMap: map, gameModes: [gameMode] = [] } = settings ?? {};
  const findings: Finding[] = [];
  if (map !== undefined && !cookedMaps.some((path) => keysOf(path).includes(mapKey(map)))) {
    const list = engine === null ? 'the cook' : ENGINE_LINES[engine].mapList;
    const fix = `Add it to ${list}, or set GameDefaultMap in DefaultEngine.ini to a map that is, and build again.`;
    findings.push(fail(ID, `The server boots into ${map}, which is not cooked`, fix));
  }
  // A game mode under /Script is compiled into the server.
  if (gameMode === undefined || gameMode.startsWith('/Script/')) return findings;
  const wanted = gameMode.toLowerCase();
  const isCooked = files.some(
    ({ path }) => /\.uasset$/i.test(path) && packagePathOf(path)?.toLowerCase() === wanted,
  );
  if (isCooked) return findings;
  const fix =
    "Check that the checkout's content has it, or correct GlobalDefaultGameMode in DefaultEngine.ini, and build again.";
  return [
    ...findings,
    fail(ID, `The server starts with the game mode ${gameMode}, which is not cooked`, fix),
  ];
}

/** `libraries`: checks for the shared libraries that CARLA bundles. They may lie anywhere in the package. */
export function checkLibraries({ loose }: PackageFacts, binary: Evidence['binary']): Finding[] {
  if (binary === undefined) return [];
  if (binary instanceof PackagingError && binary.code !== 'damaged')
    return [notRead('libraries', "The server binary's list of libraries", binary)];
  // The `server-binary` check reports both of these cases.
  if (binary instanceof PackagingError || binary.isScript)
    return [skip('libraries', 'The libraries were not checked: the server binary is no Linux program')];
  const bundled = binary.needed.filter(isBundledLibrary);
  const system = binary.needed.filter((name) => !isBundledLibrary(name));
  const absent = bundled.filter((name) => !loose.some(({ path }) => nameOf(path) === name));
  const ofSystem =
    system.length === 0 ? 'none of the system' : `these of the system: ${briefList(system, 40)}`;
  if (absent.length === 0) {
    const own = bundled.length === 0 ? '' : `${briefList(bundled, 40)}, which the package holds, and `;
    return [pass('libraries', `Of shared libraries, the server needs ${own}${ofSystem}`)];
  }
  return [
    fail(
      'libraries',
      `The server needs ${briefList(absent, 40)}, which CARLA should ship and the package lacks. It also needs ${ofSystem}`,
      "Copy what is missing from the checkout's Plugins/Carla folder to the same place in the package, or build without that module.",
    ),
  ];
}
