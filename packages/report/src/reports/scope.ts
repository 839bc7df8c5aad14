import type { Report } from '../report.js';
import type { Checkout, CommandStep } from './build.js';

/** Whether a map's data file exists, and whether a package would get it. */
export type DataState = 'staged' | 'unstaged' | 'missing';

/** A map in the cook scope. */
export interface ScopedMap {
  name: string;
  path: string;
  exists: boolean;
  /** False for maps that need no roads, such as `OpenDriveMap`. */
  playable: boolean;
  roads: DataState;
  navigation: DataState;
  traffic: DataState;
}

/** The maps that a UE 5.8 checkout cooks. */
export interface ScopeReport extends Report {
  checkout: Checkout;
  dryRun: boolean;
  buildFolder: string;
  /** The effective package paths. */
  maps: string[];
  /** `option` while maps that were asked for are not in the cache: a dry run or a refusal. */
  source: 'cache' | 'ini' | 'option';
  details: ScopedMap[];
  /** Package paths of the playable maps that could be added. */
  available: string[];
  /** The CMake options that shape a package, as the cache holds them. */
  options: Record<string, string>;
  /** The command that was run, or that a dry run would run; null when nothing changes. */
  configure: CommandStep | null;
  /** What `fix` added to `DefaultGame.ini`, or would add in a dry run. */
  addedLines: string[];
}
