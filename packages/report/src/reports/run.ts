import type { Report } from '../report.js';

/** How a packaged server booted and stopped. */
export interface RunReport extends Report {
  /** The package folder. */
  path: string;
  port: number;
  /** The name of the map that loaded; null when none was asked for or it did not load. */
  map: string | null;
  /** Time until the port opened; null when it did not. */
  bootSeconds: number | null;
}
