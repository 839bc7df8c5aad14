import { type CmakeCache } from '@carla/env-probe';
import { isCmakeTrue, isSamePlace } from '@carla/env-probe/internal';
import { fail, type CommandStep, type Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { ConfigureOptions } from '../options.js';
import { SCOPE_VARIABLE, type Scope } from '../scope/effective-scope.js';
import { definedBy } from './defines.js';

/** Cache entries by name. A boolean matches any of CMake's spellings. */
export type Settings = Record<string, string | boolean>;

const ENGINE_VARIABLE = 'CARLA_UNREAL_ENGINE_PATH';

/** The cache entries that the options ask for. */
export function wantedSettings(
  { tree: { cache }, engine }: Facts,
  scope: Scope,
  options: ConfigureOptions,
): Settings {
  const hideQt = options.qt === undefined ? undefined : !options.qt;
  const cachedEngine = cache?.get(ENGINE_VARIABLE);
  // Some revisions keep no cache line for the engine, and a link to the same engine is no change.
  const engineStays = cache && (cachedEngine === undefined || isSamePlace(cachedEngine, engine?.path ?? ''));
  const wanted: Partial<Settings> = {
    [SCOPE_VARIABLE]: scope.wanted,
    ENABLE_ROS2: options.ros2,
    ENABLE_RSS: options.rss,
    ENABLE_OSM2ODR: options.osm2odr,
    ENABLE_PYTORCH: options.pytorch,
    CMAKE_DISABLE_FIND_PACKAGE_Qt5: hideQt,
    CMAKE_DISABLE_FIND_PACKAGE_Qt6: hideQt,
    CARLA_DLSS_SDK_PATH: options.dlss,
    [ENGINE_VARIABLE]: engineStays ? undefined : engine?.path,
  };
  return Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)) as Settings;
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
  args: readonly string[] = [],
): CommandStep {
  const { preset, folder } = facts.tree;
  const defines = Object.entries({ ...overridesOfPreset(facts), ...settings }).map(
    ([name, value]) => `-D${name}=${spell(value)}`,
  );
  const tree = preset === undefined ? ['-S', facts.checkout.root, '-B', folder] : ['--preset', preset];
  return cmakeStep(facts, kind, [...tree, ...defines, ...args]);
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
  { checkout, engine }: Facts,
  kind: CommandStep['kind'],
  args: string[],
): CommandStep {
  // The toolchain file reads the variable before it reads the cache.
  return {
    kind,
    program: 'cmake',
    args,
    cwd: checkout.root,
    env: engine ? { [ENGINE_VARIABLE]: engine.path } : {},
  };
}

/** Fails for each setting that a configure run did not leave in the cache. */
export function confirmSettings(cache: CmakeCache | undefined, settings: Settings): Finding[] {
  return Object.entries(unmetSettings(cache, settings))
    .filter(([name]) => name !== ENGINE_VARIABLE)
    .map(([name, value]) =>
      fail(
        name === 'ENABLE_ROS2' ? 'ros2' : name === SCOPE_VARIABLE ? 'cook-scope' : 'configured',
        `${name} was set to "${spell(value)}", but after configuring the cache holds "${cache?.get(name) ?? ''}"`,
        "Look for what overrides it in the checkout's CMake files and in the configure arguments.",
      ),
    );
}

function holds(cache: CmakeCache, name: string, value: string | boolean): boolean {
  return typeof value === 'boolean'
    ? isCmakeTrue(cache.get(name)) === value
    : (cache.get(name) ?? '') === value;
}

function spell(value: string | boolean): string {
  if (typeof value === 'string') return value;
  return value ? 'ON' : 'OFF';
}
