import { ALL_ENGINE_LINES, ENGINE_LINES, type EngineId } from '@carla/rules';

const { ue4, ue5 } = ENGINE_LINES;
const ON_BOTH_LINES = {
  ros2: 'ROS2',
  dest: 'PACKAGE_DEST',
  destMode: 'PACKAGE_DEST_MODE',
  port: 'CARLA_PORT',
  python: 'PYTHON',
};

/** The variable of CARLA's own scripts that stands in for each option. */
export const VARIABLE_NAMES = {
  ue4: {
    ...ON_BOTH_LINES,
    root: ue4.rootVariable,
    engine: ue4.engineVariable,
    config: 'PACKAGE_CONFIG',
    packages: 'PACKAGES',
    zip: 'PACKAGE_ZIP',
    cleanIntermediate: 'CLEAN_INTERMEDIATE',
    archiveSuffix: 'ARCHIVE_SUFIX',
    targetArchive: 'TARGET_ARCHIVE',
    activate: 'CARLA_ENV_ACTIVATE',
    pythonVersion: 'CARLA_PY_VERSION',
  },
  ue5: {
    ...ON_BOTH_LINES,
    root: ue5.rootVariable,
    engine: ue5.engineVariable,
    config: 'CONFIG',
    preset: 'CARLA_PRESET',
    maps: 'MAPS',
    rss: 'RSS',
    osm2odr: 'OSM2ODR',
    pytorch: 'PYTORCH',
    qt: 'NO_QT',
    dlss: 'DLSS',
    configureArgs: 'EXTRA',
  },
} satisfies Record<EngineId, Record<string, string>>;

/** The variables that can set an option on one engine line, or on either. */
export function variablesOf(option: string, engine?: EngineId): string[] {
  return (engine ? [ENGINE_LINES[engine]] : ALL_ENGINE_LINES).flatMap(({ id }) => {
    const names: Partial<Record<string, string>> = VARIABLE_NAMES[id];
    return names[option] ?? [];
  });
}
