// The public API of @carla/server-runner. Generated: see docs/releasing.md.

import { Decoder } from '@carla/pak-inspector';
import { IdsOf } from '@carla/report';
import { VerdictOptions, TaskOptions, Environment, RunReport } from '@carla/report';

declare module '@carla/server-runner' {
  export { CHECKS };
  export { RunOptions };
  export { assertRunOptions };
  export { run };
}

declare module '@carla/server-runner/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** Throws for options that cannot work, so that a build can refuse them before its cook. */
declare function assertRunOptions(options: RunOptions): void;

/** The checks that this library owns. */
declare const CHECKS: {
  server: {
    ports: {
      meaning: string;
      fix: string;
    };
    'python-client': {
      meaning: string;
      fix: string;
    };
    'content-packs': {
      meaning: string;
      fix: string;
    };
    blueprints: {
      meaning: string;
      fix: string;
    };
    'map-load': {
      meaning: string;
      fix: string;
    };
    exec: {
      meaning: string;
      fix: string;
    };
    'server-stop': {
      meaning: string;
      fix: string;
    };
  };
};

/**
 * Boots a packaged server and, if asked, loads maps. With `smoke` it then stops the server; without, it
 * returns when the server ends. Aborting `signal` stops the server and throws `cancelled`.
 *
 * @param path an extracted release of either engine line, or its launcher
 */
declare function run(path: string, options: RunOptions): Promise<RunReport>;

/** How to boot a packaged server. */
interface RunOptions extends VerdictOptions, TaskOptions {
  /** The environment of the server, of `exec` and of Python. */
  env: Environment;
  /** A map to load once the server is up: its name or its package path. */
  map?: string;
  /** Several maps to load, in this order, after `map`. */
  maps?: readonly string[];
  /** Load every playable map of the package, after those that are named. */
  allMaps?: boolean;
  /** Also check the blueprints and the content packs, then stop the server again. */
  smoke?: boolean;
  /** A shell command to run against the live server, with `CARLA_HOST` and `CARLA_PORT` set. Implies `smoke`. */
  exec?: string;
  /** Where `exec` runs. Default: the package's folder. */
  cwd?: string;
  /** How long a smoke test watches the server after the other checks, for a late crash. Default 5. */
  soakSeconds?: number;
  /** The RPC port, 2000 by default. The server takes the next two as well. */
  port?: number;
  /** How long the boot may take, and then each map. Default 120. `exec` has a limit only if this is given. */
  timeoutSeconds?: number;
  /** An interpreter whose `carla` client is to ask for the maps. Without it, no Python is needed. */
  python?: string;
  /** Switch on the native ROS 2 interface. A package built without it ignores this. */
  ros2?: boolean;
  /** Open a window, with sound, instead of rendering off-screen. */
  window?: boolean;
  /** Further arguments for the server. */
  serverArgs?: readonly string[];
  /** Hex or base64, to find maps and props in encrypted containers. */
  aesKey?: string;
  /** To read the declared props from containers that Oodle compressed. */
  decoder?: Decoder;
  /** Without `smoke`, aborting `signal` stops a started server and gives the report, instead of throwing. */
  reportOnAbort?: boolean;
}
