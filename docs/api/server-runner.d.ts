// The public API of @carla/server-runner. Generated: see docs/releasing.md.

import { VerdictOptions, TaskOptions, Environment, RunReport } from '@carla/report';

declare module '@carla/server-runner' {
  export { RunOptions };
  export { run };
}

/**
 * Boots a packaged server and, if asked, loads a map. With `smoke` it then stops the server; without, it
 * returns when the server ends. Aborting `signal` stops the server and throws `cancelled`. Linux only.
 *
 * @param path an extracted release of either engine line, or its launcher
 */
declare function run(path: string, options: RunOptions): Promise<RunReport>;

/** How to boot a packaged server. */
interface RunOptions extends VerdictOptions, TaskOptions {
  /** The environment of the server and of Python. */
  env: Environment;
  /** A map to load once the server is up: its name or its package path. */
  map?: string;
  /** Stop the server again as soon as it is up and the map has loaded. */
  smoke?: boolean;
  /** The RPC port, 2000 by default. The server takes the next two as well. */
  port?: number;
  /** How long the boot may take, and then the map. Default 120. */
  timeoutSeconds?: number;
  /** The interpreter that has the `carla` client. Default `python3`. */
  python?: string;
  /** Switch on the native ROS 2 interface. A package built without it ignores this. */
  ros2?: boolean;
  /** Open a window, with sound, instead of rendering off-screen. */
  window?: boolean;
  /** Further arguments for the server. */
  serverArgs?: readonly string[];
  /** Hex or base64, to find `map` in encrypted containers. */
  aesKey?: string;
}
