import { withSlashes } from '@carla/host';
import { isCmakeTrue } from '../cmake/cache.js';
import { DLSS_VARIABLE, faultOfDlssSdk } from '../facts/dlss.js';
import type { Facts } from '../facts/gather.js';
import type { ConfigureOptions } from '../options.js';
import type { Scope } from '../scope/effective-scope.js';
import {
  ENGINE_VARIABLE,
  pendingArguments,
  spell,
  unmetSettings,
  wantedSettings,
  type Settings,
} from './changes.js';
import { missesDlss } from './confirm.js';
import { definedBy } from './defines.js';

/** What a configure run would have to do. */
export interface Configuration {
  /** All that was asked for, to be read back afterwards. */
  wanted: Settings;
  /** The part of it that the cache lacks. */
  settings: Settings;
  args: readonly string[];
  /** For every CMake command: the toolchain file, and some revisions' options, read only these. */
  env: Record<string, string>;
  /** False when the build tree already is as asked. */
  needed: boolean;
  /** A cache entry as it will be afterwards. */
  valueOf: (name: string) => string | undefined;
  /** Whether a boolean entry will differ from what is cached. */
  flips: (name: string) => boolean;
}

export function planConfiguration(facts: Facts, scope: Scope, options: ConfigureOptions): Configuration {
  const { cache, generated, handedOver } = facts.tree;
  const wanted = wantedSettings(facts, scope, options);
  const settings = unmetSettings(cache, wanted);
  const args = pendingArguments(cache, options.configureArgs ?? []);
  const future = { ...settings, ...definedBy(args) };
  const valueOf = (name: string): string | undefined => {
    const value = future[name];
    return value === undefined ? cache?.get(name) : spell(value);
  };
  const dlss = valueOf(DLSS_VARIABLE);
  const dlssOutdated =
    dlss !== undefined &&
    faultOfDlssSdk(dlss, facts.sources) === undefined &&
    missesDlss(dlss, handedOver.dlss);
  const changes = Object.keys(settings).length + args.length > 0;
  return {
    wanted,
    settings,
    args,
    env: {
      ...(facts.engine && { [ENGINE_VARIABLE]: withSlashes(facts.engine.path) }),
      ...(dlss && { DLSS_SDK: dlss }),
    },
    needed: !cache || !generated || changes || scope.stagingOutdated || dlssOutdated,
    valueOf,
    flips: (name) => cache !== undefined && isCmakeTrue(valueOf(name)) !== isCmakeTrue(cache.get(name)),
  };
}
