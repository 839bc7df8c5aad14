import type { Report } from '../report.js';

/** A map that a server was to load. What was not seen is null. */
export interface LoadedMap {
  name: string;
  /** This map came up, and not another. */
  loaded: boolean;
  /** From the request to the new episode. */
  seconds: number | null;
  spawnPoints: number | null;
  roads: boolean | null;
}

/** How a packaged server booted and stopped. */
export interface RunReport extends Report {
  /** The package folder. */
  path: string;
  port: number;
  /** The server's name for the last map that loaded; null when none was asked for or none loaded. */
  map: string | null;
  /** Each map that was asked for, in order. */
  maps?: LoadedMap[];
  /** Null when the server did not come up. */
  serverVersion?: string | null;
  /** Time until the port opened; null when it did not. */
  bootSeconds: number | null;
}
