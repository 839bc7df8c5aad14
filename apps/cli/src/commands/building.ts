import type { BuildOptions, ScopeOptions } from '@carla/packaging';
import { Option, type Command } from 'commander';
import type { Registry } from './invocation.js';
import {
  aesKeyOption,
  commaList,
  depthOption,
  markdownOption,
  repeated,
  seconds,
  secondsOrNone,
  wholeNumber,
} from './values.js';

type Flags<Options> = Omit<Options, 'env'> & {
  configureArg?: string[];
  stallTimeout?: number;
  soak?: number;
};

/** `doctor`, `build` and `scope`. */
export function addBuildingCommands({ add, invoke, passThrough }: Registry): void {
  const toOptions = ({
    configureArg,
    stallTimeout,
    soak,
    ...flags
  }: Flags<BuildOptions>): Omit<BuildOptions, 'env'> => ({
    ...flags,
    configureArgs: configureArg,
    stallTimeoutSeconds: stallTimeout,
    soakSeconds: soak,
    buildArgs: passThrough,
  });

  const doctor = add('doctor', 'make every check that build would make first', [
    'doctor',
    'doctor --packages OneTown --ros2',
  ]);
  addBuildFlags(doctor).action((flags: Flags<BuildOptions>) =>
    invoke('doctor', (api, withDefaults) => api.doctor(withDefaults(toOptions(flags)))),
  );

  const build = add('build', 'check, cook, inspect and place a package; arguments after -- go to CARLA', [
    'build --dry-run',
    'build --maps Town10HD_Opt,Town12 --fast-archive',
    'build --packages OneTown --dest ~/releases',
    'build --smoke --archive-suffix week12',
    'build --ros2 -- --chrono     # UE4',
    'build -- --parallel 8        # UE 5.8: for cmake --build',
  ])
    .option('--dry-run', 'print the commands and the expected artifacts, and change nothing')
    .addOption(markdownOption())
    .option('--html <file>', 'also write the report as one page');
  addBuildFlags(build).action((flags: Flags<BuildOptions>) =>
    invoke('build', (api, withDefaults) => api.build(withDefaults(toOptions(flags)))),
  );

  const scope = add('scope', 'show the maps that get cooked, or choose them', [
    'scope',
    'scope --maps Town10HD_Opt,Town12 --ros2',
    'scope --maps Town01,Town10HD_Opt --fix',
  ])
    .option('--fix', 'add the missing staging lines to DefaultGame.ini; on UE4, also write --maps there')
    .option('--dry-run', 'show what would be configured or added, and change nothing');
  addCmakeFlags(addEngineFlags(scope)).action(({ configureArg = [], ...flags }: Flags<ScopeOptions>) => {
    const args = [...configureArg, ...(passThrough ?? [])];
    invoke('scope', (api, withDefaults) =>
      api.scope(withDefaults({ ...flags, configureArgs: args.length > 0 ? args : undefined })),
    );
  });
}

function addBuildFlags(command: Command): Command {
  addEngineFlags(command)
    .option(
      '--config <name>',
      'Shipping, Development, Debug; on UE 5.8 also DebugGame, Test [PACKAGE_CONFIG, CONFIG]',
    )
    .option('--clean', 'first remove what an earlier build of this package left')
    .addOption(new Option('--zip').hideHelp())
    .option('--no-zip', 'leave the staged tree and write no archive [PACKAGE_ZIP=0, on UE4]')
    .option('--archive-suffix <text>', 'add this to artifact names [ARCHIVE_SUFIX, on UE4]')
    .option('--fast-archive', 'inspect the staged tree, then archive it on all cores');
  addDeliveryFlags(command)
    .option('--smoke', 'boot the release and load each of its maps before it is placed')
    .option('--port <number>', 'the port of that server (default: 2000) [CARLA_PORT]', wholeNumber)
    .option('--soak <time>', 'how long it must stay up (default: 5s)', secondsOrNone)
    .optionsGroup('UE4 options:')
    .option('--packages <names>', 'Carla for the release (default), and asset packages [PACKAGES]', commaList)
    .option('--clean-intermediate', 'delete the staged tree once it is archived [CLEAN_INTERMEDIATE]')
    .addOption(new Option('--no-clean-intermediate').hideHelp())
    .option('--target-archive <name>', 'put all asset packages into one archive [TARGET_ARCHIVE]')
    .option('--activate <script>', 'source this Python environment first [CARLA_ENV_ACTIVATE]')
    .option('--python-version <version>', 'build the wheel with python<version> [CARLA_PY_VERSION]');
  return addCmakeFlags(command);
}

/** The flags of every command that runs the build pipeline. */
export function addDeliveryFlags(command: Command): Command {
  return command
    .option('--dest <folder>', 'put the verified artifact here [PACKAGE_DEST]')
    .addOption(
      new Option('--dest-mode <mode>', 'how it gets there (default: move) [PACKAGE_DEST_MODE]').choices([
        'move',
        'copy',
      ]),
    )
    .option('--force', 'replace an artifact of the same name in --dest')
    .option(
      '--stall-timeout <time>',
      'end the build after this long without output: seconds, 30m, 2h',
      seconds,
    )
    .addOption(depthOption())
    .addOption(aesKeyOption());
}

function addEngineFlags(command: Command): Command {
  return command
    .option('--engine <folder>', 'Unreal Engine [UE4_ROOT, CARLA_UNREAL_ENGINE_PATH]')
    .option('--ros2', 'build with ROS 2 [ROS2=1]')
    .option('--no-ros2', 'build without it, on purpose [ROS2=0]');
}

function addCmakeFlags(command: Command): Command {
  command
    .optionsGroup('UE 5.8 options (each stays as configured unless named):')
    .option(
      '--maps <names>',
      'the maps to cook; "" goes back to those of DefaultGame.ini [MAPS]. scope takes it on UE4 too',
      commaList,
    )
    .addOption(new Option('--opendrive-map').hideHelp())
    .option('--no-opendrive-map', 'do not add OpenDriveMap to --maps')
    .option('--preset <name>', 'the CMake preset (default: Release) [CARLA_PRESET]')
    .option('--base-release <name>', 'CARLA 1.0: the stamp that content packs must match; "" is CARLA\'s own')
    .option('--dlss [folder]', 'build with the DLSS SDK; --no-dlss without [DLSS]')
    .addOption(new Option('--no-dlss').hideHelp());
  const switches = {
    rss: 'RSS [RSS]',
    osm2odr: 'OSM2ODR [OSM2ODR]',
    pytorch: 'PyTorch [PYTORCH]',
    qt: 'Qt [NO_QT]',
  };
  for (const [flag, what] of Object.entries(switches)) {
    command
      .option(`--${flag}`, `build with ${what.replace(' [', `; --no-${flag} without [`)}`)
      .addOption(new Option(`--no-${flag}`).hideHelp());
  }
  return command.option(
    '--configure-arg <argument>',
    'pass this to the CMake configure; repeatable [EXTRA]',
    repeated,
  );
}
