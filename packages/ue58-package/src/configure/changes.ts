import { withSlashes } from '@carla/host';
import { isSamePlace } from '@carla/kit';
import type { CommandStep } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { isCmakeTrue, type CmakeCache } from '../cmake/cache.js';
import { DLSS_VARIABLE } from '../facts/dlss.js';
import type { Facts } from '../facts/gather.js';
import type { ConfigureOptions } from '../options.js';
import { SCOPE_VARIABLE, type Scope } from '../scope/effective-scope.js';
import { definedBy } from './defines.js';

/** Cache entries by name. A boolean matches any of CMake's spellings. */
export type Settings = Record<string, string | boolean>;

export const ENGINE_VARIABLE = ENGINE_LINES.ue5.engineVariable;
export const NO_COMPRESSION = 'CARLA_UNREAL_PACKAGE_NO_COMPRESSION';

/** The cache entry behind each option that is passed on as it is. */
export const SETTING_OF = {
  ros2: 'ENABLE_ROS2',
  rss: 'ENABLE_RSS',
  osm2odr: 'ENABLE_OSM2ODR',
  pytorch: 'ENABLE_PYTORCH',
  dlss: DLSS_VARIABLE,
  baseRelease: 'CARLA_BASE_RELEASE',
} as const satisfies Partial<Record<keyof ConfigureOptions, string>>;

// Our own entry. It is written with the setting, so that even after SIGKILL the next build knows whose that was.
const PAUSED = 'CARLA_PACKAGE_PAUSED_COMPRESSION';
export const COMPRESSION_PAUSED: Settings = { [NO_COMPRESSION]: true, [PAUSED]: true };
export const COMPRESSION_RESUMED: Settings = { [NO_COMPRESSION]: false, [PAUSED]: false };

/** Whether a build turned CARLA's compression off for its own cook, and never turned it back on. */
export function wasLeftPaused(cache: CmakeCache | undefined): boolean {
  return isCmakeTrue(cache?.get(PAUSED));
}

/** The cache entries that the options ask for. Those that would do nothing are left out. */
export function wantedSettings(facts: Facts, scope: Scope, options: ConfigureOptions): Settings {
  const hideQt = options.qt === undefined ? undefined : !options.qt;
  const passedOn = Object.entries(SETTING_OF)
    .filter(([, setting]) => !(setting in facts.sources.inertSettings))
    .map(([name, setting]) => [setting, options[name as keyof typeof SETTING_OF]] as const);
  const resumed =
    NO_COMPRESSION in definedBy(options.configureArgs) ? { [PAUSED]: false } : COMPRESSION_RESUMED;
  const wanted: Partial<Settings> = {
    [SCOPE_VARIABLE]: scope.wanted,
    ...Object.fromEntries(passedOn),
    // CMake reads a backslash as an escape.
    ...(options.dlss && { [DLSS_VARIABLE]: withSlashes(options.dlss) }),
    CMAKE_DISABLE_FIND_PACKAGE_Qt5: hideQt,
    CMAKE_DISABLE_FIND_PACKAGE_Qt6: hideQt,
    [ENGINE_VARIABLE]: engineStays(facts) ? undefined : facts.engine && withSlashes(facts.engine.path),
    ...(wasLeftPaused(facts.tree.cache) && resumed),
  };
  return Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)) as Settings;
}

// Some revisions keep no cache line for the engine, and a link to the same engine is no change.
function engineStays({ tree: { cache, handedOver }, engine }: Facts): boolean {
  if (!cache || !engine) return false;
  const cached = cache.get(ENGINE_VARIABLE);
  if (cached !== undefined) return isSamePlace(cached, engine.path);
  return (
    handedOver.command === undefined ||
    withSlashes(handedOver.command).includes(`${withSlashes(engine.path)}/Engine/`)
  );
}

/** Those of the settings that the cache does not hold. */
export function unmetSettings(cache: CmakeCache | undefined, settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => !(cache && holds(cache, name, value))),
  );
}

/** The user's own configure arguments, unless the cache already holds all that they define. */
export function pendingArguments(cache: CmakeCache | undefined, args: readonly string[]): readonly string[] {
  const defined = definedBy(args);
  const onlyDefines = args.every((argument) => argument.startsWith('-D'));
  const unchanged =
    onlyDefines && Object.entries(defined).every(([name, value]) => cache?.get(name) === value);
  return unchanged ? [] : args;
}

/** A configure command that changes the given entries alone: CMake keeps all the others. */
export function configureStep(
  facts: Facts,
  kind: 'configure' | 'restore',
  settings: Settings,
  env: CommandStep['env'],
  args: readonly string[] = [],
): CommandStep {
  const { preset, folder } = facts.tree;
  const defines = Object.entries({ ...overridesOfPreset(facts), ...settings }).map(
    ([name, value]) => `-D${name}=${spell(value)}`,
  );
  const tree = preset === undefined ? ['-S', facts.checkout.root, '-B', folder] : ['--preset', preset];
  return cmakeStep(facts, kind, [...tree, ...defines, ...args], env);
}

// A preset puts these two back each time, unless they are given again.
function overridesOfPreset({ tree: { cache, buildType, installFolder } }: Facts): Settings {
  const ofPreset = { CMAKE_BUILD_TYPE: buildType, CMAKE_INSTALL_PREFIX: installFolder };
  const overrides = Object.entries(ofPreset).flatMap(([name, value]): [string, string][] => {
    const cached = cache?.get(name);
    return value === undefined || cached === undefined || cached === value ? [] : [[name, cached]];
  });
  return Object.fromEntries(overrides);
}

export function cmakeStep(
  { checkout }: Facts,
  kind: CommandStep['kind'],
  args: string[],
  env: CommandStep['env'],
): CommandStep {
  return { kind, program: 'cmake', args, cwd: checkout.root, env };
}

function holds(cache: CmakeCache, name: string, value: string | boolean): boolean {
  return typeof value === 'boolean'
    ? isCmakeTrue(cache.get(name)) === value
    : (cache.get(name) ?? '') === value;
}

/** A setting's value as CMake takes it. */
export function spell(value: string | boolean): string {
  if (typeof value === 'string') return value;
  return value ? 'ON' : 'OFF';
}
