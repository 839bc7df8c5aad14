import { PackagingError, type Checkout } from '@carla/report';
import type { Ue4BuildOptions } from '@carla/ue4-package';
import type { ConfigureOptions, Ue58BuildOptions } from '@carla/ue58-package';
import { absolute, wrongLine, type ProgramOptions } from '../context.js';
import type { Variables } from './variables.js';

/** The UE 5.8 options that change the CMake cache. */
export interface CmakeOptions extends Omit<ConfigureOptions, 'dlss'> {
  /** The folder of the DLSS SDK; true to let CARLA find it; false or `disabled` to build without. */
  dlss?: string | boolean;
}

/** Options of `build` and `doctor`. One that belongs to the other engine line is a usage error. */
export interface BuildOptions
  extends ProgramOptions, CmakeOptions, Omit<Ue4BuildOptions, 'env' | 'variables'> {}

const FLAGS_OF_ONE_LINE = {
  ue4: {
    packages: '--packages',
    zip: '--no-zip',
    cleanIntermediate: '--clean-intermediate',
    archiveSuffix: '--archive-suffix',
    targetArchive: '--target-archive',
    activate: '--activate',
    pythonVersion: '--python-version',
  },
  ue5: {
    maps: '--maps',
    preset: '--preset',
    opendriveMap: '--no-opendrive-map',
    rss: '--rss',
    osm2odr: '--osm2odr',
    pytorch: '--pytorch',
    qt: '--qt',
    dlss: '--dlss',
    configureArgs: '--configure-arg',
  },
} satisfies Record<Checkout['engine'], Partial<Record<keyof BuildOptions, string>>>;

export function assertFitsLine(options: BuildOptions, checkout: Checkout): void {
  const foreign = FLAGS_OF_ONE_LINE[checkout.engine === 'ue4' ? 'ue5' : 'ue4'];
  for (const [name, flag] of Object.entries(foreign)) {
    if (options[name as keyof BuildOptions] !== undefined) throw wrongLine(flag, checkout);
  }
}

/** UE4 options, with the variables of CARLA's UE4 packaging script filled in. */
export function ue4Options(options: BuildOptions, variables: Variables): Ue4BuildOptions {
  return {
    ...options,
    ...destinationOptions(options, variables),
    engine: absolute(options.engine ?? variables.text('UE4_ROOT'), options),
    config: options.config ?? variables.text('PACKAGE_CONFIG'),
    ros2: options.ros2 ?? variables.switch('ROS2'),
    packages: options.packages ?? variables.list('PACKAGES'),
    zip: options.zip ?? variables.switch('PACKAGE_ZIP'),
    cleanIntermediate: options.cleanIntermediate ?? variables.switch('CLEAN_INTERMEDIATE'),
    archiveSuffix: options.archiveSuffix ?? variables.text('ARCHIVE_SUFIX'),
    targetArchive: options.targetArchive ?? variables.text('TARGET_ARCHIVE'),
    activate: absolute(options.activate ?? variables.text('CARLA_ENV_ACTIVATE'), options),
    pythonVersion: options.pythonVersion ?? variables.text('CARLA_PY_VERSION'),
    variables: variables.used,
  };
}

/** UE 5.8 options, with the variables of CARLA's 5.8 scripts filled in. */
export function ue58Options(options: BuildOptions, variables: Variables): Ue58BuildOptions {
  return {
    ...options,
    ...destinationOptions(options, variables),
    ...configureOptions(options, variables),
    config: options.config ?? variables.text('CONFIG'),
    variables: variables.used,
  };
}

export function configureOptions(
  options: ProgramOptions & CmakeOptions & { engine?: string },
  variables: Variables,
): ConfigureOptions & Record<'engine' | 'dlss', string | undefined> {
  const noQt = options.qt === undefined ? variables.switch('NO_QT') : !options.qt;
  return {
    engine: absolute(options.engine ?? variables.text('CARLA_UNREAL_ENGINE_PATH'), options),
    preset: options.preset ?? variables.text('CARLA_PRESET'),
    maps: options.maps ?? variables.list('MAPS'),
    ros2: options.ros2 ?? variables.switch('ROS2'),
    rss: options.rss ?? variables.switch('RSS'),
    osm2odr: options.osm2odr ?? variables.switch('OSM2ODR'),
    pytorch: options.pytorch ?? variables.switch('PYTORCH'),
    qt: noQt === undefined ? undefined : !noQt,
    dlss: dlssSetting(options.dlss ?? variables.text('DLSS'), options),
    configureArgs: options.configureArgs ?? variables.list('EXTRA', /\s+/),
  };
}

function dlssSetting(dlss: string | boolean | undefined, options: ProgramOptions): string | undefined {
  if (dlss === true) return options.env.DLSS_SDK ?? '';
  return dlss === false || dlss === 'disabled' ? 'disabled' : absolute(dlss, options);
}

export function destinationOptions(
  options: ProgramOptions & Pick<BuildOptions, 'dest' | 'destMode'>,
  variables: Variables,
): Pick<BuildOptions, 'dest' | 'destMode'> {
  const dest = absolute(options.dest ?? variables.text('PACKAGE_DEST'), options);
  const destMode = (options.destMode ?? variables.text('PACKAGE_DEST_MODE') ?? 'move').toLowerCase();
  if (destMode === 'move' || destMode === 'copy') return { dest, destMode };
  throw new PackagingError('usage', `"${destMode}" is not a way to place an artifact.`, {
    fix: 'Set --dest-mode or PACKAGE_DEST_MODE to move or copy.',
  });
}
