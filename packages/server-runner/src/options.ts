import { PackagingError, type Environment, type TaskOptions, type VerdictOptions } from '@carla/report';

/** How to boot a packaged server. */
export interface RunOptions extends VerdictOptions, TaskOptions {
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

/** The options with their defaults filled in. */
export type Settings = RunOptions &
  Required<Pick<RunOptions, 'port' | 'timeoutSeconds' | 'python' | 'serverArgs'>>;

const HIGHEST_PORT = 65_533;
const LONGEST_TIMEOUT_SECONDS = 86_400;
const RPC_PORT_ARGUMENT = /^-+(carla-rpc-port|carla-port|world-port|carla-world-port)\b/i;

/** Fills in the defaults and refuses options that cannot work. */
export function settingsFrom(options: RunOptions): Settings {
  const { port = 2000, timeoutSeconds = 120, python = 'python3', serverArgs = [] } = options;
  if (!Number.isInteger(port) || port < 1 || port > HIGHEST_PORT) {
    throw usage(`${port} is no port for the server.`, `Give a whole number from 1 to ${HIGHEST_PORT}.`);
  }
  if (!(timeoutSeconds > 0 && timeoutSeconds <= LONGEST_TIMEOUT_SECONDS)) {
    throw usage(
      `${timeoutSeconds} is no time limit.`,
      `Give seconds above 0, up to ${LONGEST_TIMEOUT_SECONDS}.`,
    );
  }
  if (options.map?.trim() === '') throw usage('The map name is empty.', 'Name a map, or leave out --map.');
  const portArgument = serverArgs.find((argument) => RPC_PORT_ARGUMENT.test(argument));
  if (portArgument !== undefined) {
    throw usage(`${portArgument} would move the server off the port that is watched.`, 'Use --port instead.');
  }
  return { ...options, port, timeoutSeconds, python, serverArgs };
}

function usage(message: string, fix: string): PackagingError {
  return new PackagingError('usage', message, { fix });
}
