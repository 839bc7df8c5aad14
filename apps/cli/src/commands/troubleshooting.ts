import type { RunOptions } from '@carla/packaging';
import { Option } from 'commander';
import type { Registry } from './invocation.js';
import { aesKeyOption, seconds, wholeNumber } from './values.js';

/** `explain` and `run`. */
export function addTroubleshootingCommands({ add, invoke, passThrough }: Registry): void {
  add('explain <log>', 'find the cause of a failed build, its line and its fix; - reads standard input', [
    'explain package.log',
    'explain - < package.log',
  ]).action((log: string) =>
    invoke('explain', (api, shared) => api.explain(log === '-' ? process.stdin : log, shared)),
  );

  add(
    'run [path]',
    "boot a packaged server (default: PKG, else the checkout's newest); arguments after -- go to it",
    [
      'run --map Town02',
      'run ~/CARLA_0.9.16 --smoke --map Town15 --json',
      'run --window -- -quality-level=Low',
    ],
  )
    .option('--map <name>', "load this map through your Python's carla client")
    .option('--smoke', 'stop the server again, and report')
    .option('--port <port>', 'the first of its three ports (default: 2000) [CARLA_PORT]', wholeNumber)
    .option('--timeout <time>', 'how long to wait for the boot and for the map: seconds, 5m', seconds)
    .option('--python <program>', 'the Python that has the client (default: python3) [PYTHON]')
    .option('--ros2', 'start the ROS 2 interface [ROS2=1]')
    .addOption(new Option('--no-ros2').hideHelp())
    .option('--window', 'show a window rather than render off screen')
    .addOption(aesKeyOption())
    .action(
      (path: string | undefined, { timeout, ...flags }: Omit<RunOptions, 'env'> & { timeout?: number }) =>
        invoke('run', (api, shared) =>
          api.run(path, { ...shared, ...flags, timeoutSeconds: timeout, serverArgs: passThrough }),
        ),
    );
}
