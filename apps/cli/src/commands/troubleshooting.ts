import type { RunOptions } from '@carla/packaging';
import { Option } from 'commander';
import type { Registry } from './invocation.js';
import { aesKeyOption, commaList, seconds, secondsOrNone, wholeNumber } from './values.js';

type RunFlags = Omit<RunOptions, 'env' | 'map'> & { map?: string[]; soak?: number; timeout?: number };

/** `explain` and `run`. */
export function addTroubleshootingCommands({ add, invoke, passThrough }: Registry): void {
  add(
    'explain [log]',
    "find why a build or a server failed (default: the checkout's newest log); - reads standard input",
    ['explain', 'explain package.log', 'explain - < package.log'],
  ).action((log: string | undefined) =>
    invoke('explain', (api, withDefaults) =>
      api.explain(log === '-' ? process.stdin : log, withDefaults({})),
    ),
  );

  add(
    'run [path]',
    "boot a packaged server (default: PKG, else the checkout's newest); arguments after -- go to it",
    [
      'run --map Town02',
      'run ~/CARLA_0.9.16 --smoke --all-maps',
      "run --map Town15 --exec 'python3 my_test.py' --json",
      'run --window -- -quality-level=Low',
    ],
  )
    .option('--map <name>', 'load this map; repeat it to load several in turn', commaList)
    .option('--all-maps', 'load every playable map in turn')
    .option('--smoke', 'also check blueprints and content packs, stop the server again, and report')
    .option(
      '--exec <command>',
      'run this against the live server, with CARLA_HOST and CARLA_PORT; implies --smoke',
    )
    .option(
      '--soak <time>',
      'how long a smoke test then watches for a late crash (default: 5s)',
      secondsOrNone,
    )
    .option('--port <port>', 'the first of its three ports (default: 2000) [CARLA_PORT]', wholeNumber)
    .option(
      '--timeout <time>',
      'how long to wait for the boot and for each map: seconds, 5m (default: 2m)',
      seconds,
    )
    .option('--python <program>', "ask for the maps through this Python's carla client [PYTHON]")
    .option('--ros2', 'start the ROS 2 interface [ROS2=1]')
    .addOption(new Option('--no-ros2').hideHelp())
    .option('--window', 'show a window rather than render off screen')
    .addOption(aesKeyOption())
    .action((path: string | undefined, { map, soak, timeout, ...flags }: RunFlags) =>
      invoke('run', (api, withDefaults) =>
        api.run(
          path,
          withDefaults({
            ...flags,
            maps: map,
            soakSeconds: soak,
            timeoutSeconds: timeout,
            serverArgs: passThrough,
            reportOnAbort: true,
          }),
        ),
      ),
    );
}
