import type { Decoder } from '@carla/pak-inspector';
import {
  option,
  PackagingError,
  type Environment,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';

/** How to boot a packaged server. */
export interface RunOptions extends VerdictOptions, TaskOptions {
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

/** The options with their defaults filled in. */
export type Settings = Omit<RunOptions, 'map'> &
  Required<Pick<RunOptions, 'maps' | 'smoke' | 'port' | 'timeoutSeconds' | 'soakSeconds' | 'serverArgs'>> & {
    execSeconds: number | undefined;
  };

const HIGHEST_PORT = 65_533;
const LONGEST_SECONDS = 86_400;
const RPC_PORT_ARGUMENT = /^-+(carla-rpc-port|carla-port|world-port|carla-world-port)\b/i;

/** Throws for options that cannot work, so that a build can refuse them before its cook. */
export function assertRunOptions(options: RunOptions): void {
  settingsFrom(options);
}

/** Fills in the defaults and refuses options that cannot work. */
export function settingsFrom({ map, ...options }: RunOptions): Settings {
  const { port = 2000, timeoutSeconds = 120, soakSeconds = 5, serverArgs = [], exec } = options;
  const maps = [...(map === undefined ? [] : [map]), ...(options.maps ?? [])];
  const smoke = options.smoke === true || exec !== undefined;
  if (!Number.isInteger(port) || port < 1 || port > HIGHEST_PORT) {
    throw usage(`${port} is no port for the server.`, `Give a whole number from 1 to ${HIGHEST_PORT}.`);
  }
  if (!(timeoutSeconds > 0 && timeoutSeconds <= LONGEST_SECONDS)) {
    throw usage(`${timeoutSeconds} is no time limit.`, `Give seconds above 0, up to ${LONGEST_SECONDS}.`);
  }
  if (!(soakSeconds >= 0 && soakSeconds <= LONGEST_SECONDS)) {
    throw usage(`${soakSeconds} is no time to watch a server.`, `Give seconds from 0 to ${LONGEST_SECONDS}.`);
  }
  if (maps.some((name) => name.trim() === '')) {
    throw usage('The map name is empty.', `Name a map, or leave out ${option('map')}.`);
  }
  if (exec?.trim() === '') throw usage('The command is empty.', `Give one, or leave out ${option('exec')}.`);
  const portArgument = serverArgs.find((argument) => RPC_PORT_ARGUMENT.test(argument));
  if (portArgument !== undefined) {
    const message = `${portArgument} would move the server off the port that is watched.`;
    throw usage(message, `Use ${option('port')} instead.`);
  }
  const execSeconds = options.timeoutSeconds;
  return { ...options, maps, smoke, port, timeoutSeconds, soakSeconds, execSeconds, serverArgs };
}

function usage(message: string, fix: string): PackagingError {
  return new PackagingError('usage', message, { fix });
}
