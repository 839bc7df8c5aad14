import { option, PackagingError, type Checkout } from '@carla/report';
import { otherEngineLine } from '@carla/rules';
import type { Ue4BuildOptions } from '@carla/ue4-package';
import type { ConfigureOptions, Ue58BuildOptions } from '@carla/ue58-package';
import { absolute, wrongLine, type ProgramOptions } from '../context.js';
import { VARIABLE_NAMES } from '../variable-names.js';
import type { Variables } from './variables.js';

const { ue4: UE4, ue5: UE5 } = VARIABLE_NAMES;

/** The UE 5.8 options that change the CMake cache. */
export interface CmakeOptions extends Omit<ConfigureOptions, 'dlss'> {
  /** The folder of the DLSS SDK; true to let CARLA find it; false or `disabled` to build without. */
  dlss?: string | boolean;
}

/** Options of `build` and `doctor`. One that belongs to the other engine line is a usage error. */
export interface BuildOptions
  extends ProgramOptions, CmakeOptions, Omit<Ue4BuildOptions, 'env' | 'variables' | 'smokeTest'> {
  /** Boot the release and load each of its playable maps. If that fails, nothing is placed. */
  smoke?: boolean;
  /** The port of that server. Default: `CARLA_PORT`, else 2000. */
  port?: number;
  /** How long it must stay up after opening its port. Default: 5. */
  soakSeconds?: number;
}

const OPTIONS_OF_ONE_LINE = {
  ue4: ['packages', 'cleanIntermediate', 'targetArchive', 'activate', 'pythonVersion'],
  ue5: [
    'maps',
    'preset',
    'opendriveMap',
    'rss',
    'osm2odr',
    'pytorch',
    'qt',
    'dlss',
    'baseRelease',
    'configureArgs',
  ],
} satisfies Record<Checkout['engine'], (keyof BuildOptions)[]>;

export function assertFitsLine(options: BuildOptions, checkout: Checkout): void {
  const foreign = OPTIONS_OF_ONE_LINE[otherEngineLine(checkout.engine).id].find(
    (name) => options[name] !== undefined,
  );
  if (foreign === undefined) return;
  const named = option(foreign, options[foreign] === false ? false : undefined);
  throw wrongLine(named.replace(/^t/, 'T'), checkout);
}

/** UE4 options, with the variables of CARLA's UE4 packaging script filled in. */
export function ue4Options(options: BuildOptions, variables: Variables): Ue4BuildOptions {
  return {
    ...options,
    ...destinationOptions(options, variables),
    engine: absolute(options.engine ?? variables.text(UE4.engine), options),
    config: options.config ?? variables.text(UE4.config),
    ros2: options.ros2 ?? variables.switch(UE4.ros2),
    packages: options.packages ?? variables.list(UE4.packages),
    zip: options.zip ?? variables.switch(UE4.zip),
    cleanIntermediate: options.cleanIntermediate ?? variables.switch(UE4.cleanIntermediate),
    archiveSuffix: options.archiveSuffix ?? variables.text(UE4.archiveSuffix),
    targetArchive: options.targetArchive ?? variables.text(UE4.targetArchive),
    activate: absolute(options.activate ?? variables.text(UE4.activate), options),
    pythonVersion: options.pythonVersion ?? variables.text(UE4.pythonVersion),
    variables: variables.used,
  };
}

/** UE 5.8 options, with the variables of CARLA's 5.8 scripts filled in. */
export function ue58Options(options: BuildOptions, variables: Variables): Ue58BuildOptions {
  return {
    ...options,
    ...destinationOptions(options, variables),
    ...configureOptions(options, variables),
    config: options.config ?? variables.text(UE5.config),
    variables: variables.used,
  };
}

export function configureOptions(
  options: ProgramOptions & CmakeOptions & { engine?: string },
  variables: Variables,
): ConfigureOptions & Record<'engine' | 'dlss', string | undefined> {
  const noQt = options.qt === undefined ? variables.switch(UE5.qt) : !options.qt;
  return {
    engine: absolute(options.engine ?? variables.text(UE5.engine), options),
    preset: options.preset ?? variables.text(UE5.preset),
    maps: options.maps ?? variables.list(UE5.maps),
    ros2: options.ros2 ?? variables.switch(UE5.ros2),
    rss: options.rss ?? variables.switch(UE5.rss),
    osm2odr: options.osm2odr ?? variables.switch(UE5.osm2odr),
    pytorch: options.pytorch ?? variables.switch(UE5.pytorch),
    qt: noQt === undefined ? undefined : !noQt,
    dlss: dlssSetting(options.dlss ?? variables.text(UE5.dlss), options),
    configureArgs: options.configureArgs ?? variables.list(UE5.configureArgs, /\s+/),
  };
}

function dlssSetting(dlss: string | boolean | undefined, options: ProgramOptions): string | undefined {
  if (dlss === true) return options.env.DLSS_SDK ?? '';
  return dlss === false || dlss?.toLowerCase() === 'disabled' ? 'disabled' : absolute(dlss, options);
}

export function destinationOptions(
  options: ProgramOptions & Pick<BuildOptions, 'dest' | 'destMode'>,
  variables: Variables,
): Pick<BuildOptions, 'dest' | 'destMode'> {
  const dest = absolute(options.dest ?? variables.text(UE5.dest), options);
  const destMode = (options.destMode ?? variables.text(UE5.destMode) ?? 'move').toLowerCase();
  if (destMode === 'move' || destMode === 'copy') return { dest, destMode };
  throw new PackagingError('usage', `"${destMode}" is not a way to place an artifact.`, {
    fix: `Set ${option('destMode')} or ${UE5.destMode} to move or copy.`,
  });
}
