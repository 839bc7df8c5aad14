import { isCmakeTrue } from '@carla/env-probe/internal';
import type { Facts } from '../facts/gather.js';
import type { ConfigureOptions } from '../options.js';
import type { Scope } from '../scope/effective-scope.js';
import { pendingArguments, unmetSettings, wantedSettings, type Settings } from './changes.js';
import { definedBy } from './defines.js';

/** What a configure run would have to do. */
export interface Configuration {
  /** All that was asked for, to be read back afterwards. */
  wanted: Settings;
  /** The part of it that the cache lacks. */
  settings: Settings;
  args: readonly string[];
  /** False when the build tree already is as asked. */
  needed: boolean;
  /** A cache entry as it will be afterwards. */
  valueOf: (name: string) => string | undefined;
  /** Whether a boolean entry will differ from what is cached. */
  flips: (name: string) => boolean;
}

export function planConfiguration(facts: Facts, scope: Scope, options: ConfigureOptions): Configuration {
  const { cache, generated } = facts.tree;
  const wanted = wantedSettings(facts, scope, options);
  const settings = unmetSettings(cache, wanted);
  const args = pendingArguments(cache, options.configureArgs ?? []);
  const future = { ...settings, ...definedBy(args) };
  const valueOf = (name: string): string | undefined => future[name]?.toString() ?? cache?.get(name);
  return {
    wanted,
    settings,
    args,
    needed: !cache || !generated || scope.stagingOutdated || Object.keys(settings).length + args.length > 0,
    valueOf,
    flips: (name) => cache !== undefined && isCmakeTrue(valueOf(name)) !== isCmakeTrue(cache.get(name)),
  };
}
