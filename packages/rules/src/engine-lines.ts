/** An engine line, as reports spell it. */
export type EngineId = 'ue4' | 'ue5';

/** The name of a line's Unreal project, which its folder, launcher and binary share. */
export type ProjectName = 'CarlaUE4' | 'CarlaUnreal';

export type Platform = 'Linux' | 'Windows';

/** All that differs between CARLA's engine lines and can be said as data. */
export interface EngineLine {
  id: EngineId;
  /** For messages. */
  label: string;
  project: ProjectName;
  /** The project in a checkout. */
  projectFolder: string;
  /** The variable that names a checkout of this line. */
  rootVariable: string;
  /** The variable that names its Unreal Engine. */
  engineVariable: string;
  engineVersion: { major: number; minor: number };
  /** What starts a packaged server. */
  launchers: Record<Platform, string>;
  /** The folder that the engine stages a server into. */
  levels: Record<Platform, string>;
  /** Whether an archive holds the package under its own name, with `VERSION` and `PythonAPI` above the level. */
  hasTopFolder: boolean;
  /** Whether a release holds its assets in containers, and then loads no loose one. */
  usesContainers: boolean;
  /** Whether a cooked soft reference to `Rock_2` has that name, where the other line stores `Rock` and a number. */
  keepsNameNumbers: boolean;
  /** The kind of add-on that a release takes. */
  addOn: 'asset-package' | 'content-pack';
  /** Where a user chooses the maps of a release, for messages. */
  mapList: string;
  /** What a release cannot start without, loose or in a container. `*` stands for any text, and a final `/` for any file below. */
  bootFiles: readonly string[];
  /** How a server that was built with ROS 2 links to it. */
  ros2Linkage: 'static' | 'shared';
  /** The server's arguments that turn ROS 2 on. */
  ros2Switches: readonly string[];
}

export const ENGINE_LINES: Readonly<Record<EngineId, EngineLine>> = {
  ue4: {
    id: 'ue4',
    label: 'UE4',
    project: 'CarlaUE4',
    projectFolder: 'Unreal/CarlaUE4',
    rootVariable: 'CARLA_UE4_ROOT',
    engineVariable: 'UE4_ROOT',
    engineVersion: { major: 4, minor: 26 },
    launchers: { Linux: 'CarlaUE4.sh', Windows: 'CarlaUE4.exe' },
    levels: { Linux: 'LinuxNoEditor', Windows: 'WindowsNoEditor' },
    hasTopFolder: false,
    usesContainers: false,
    keepsNameNumbers: true,
    addOn: 'asset-package',
    mapList: 'MapsToCook in DefaultGame.ini',
    bootFiles: [
      'Engine/Config/BaseEngine.ini',
      'Engine/GlobalShaderCache-*.bin',
      'Engine/Content/',
      'CarlaUE4/AssetRegistry.bin',
      'CarlaUE4/Config/DefaultEngine.ini',
      'CarlaUE4/CarlaUE4.uproject',
      'CarlaUE4/Plugins/Carla/Carla.uplugin',
    ],
    ros2Linkage: 'static',
    ros2Switches: ['--ros2'],
  },
  ue5: {
    id: 'ue5',
    label: 'UE 5.8',
    project: 'CarlaUnreal',
    projectFolder: 'Unreal/CarlaUnreal',
    rootVariable: 'CARLA_UE58_ROOT',
    engineVariable: 'CARLA_UNREAL_ENGINE_PATH',
    engineVersion: { major: 5, minor: 8 },
    launchers: { Linux: 'CarlaUnreal.sh', Windows: 'CarlaUnreal.exe' },
    levels: { Linux: 'Linux', Windows: 'Windows' },
    hasTopFolder: true,
    usesContainers: true,
    keepsNameNumbers: false,
    addOn: 'content-pack',
    mapList: 'the cook scope ("carla-package scope" shows it)',
    bootFiles: [
      'Engine/GlobalShaderCache-*.bin',
      'CarlaUnreal/AssetRegistry.bin',
      'CarlaUnreal/Config/DefaultEngine.ini',
      'CarlaUnreal/CarlaUnreal.uproject',
    ],
    ros2Linkage: 'shared',
    ros2Switches: ['--ros2', '-ros2'],
  },
};

/** Both lines, the older first. */
export const ALL_ENGINE_LINES: readonly EngineLine[] = Object.values(ENGINE_LINES);

export function otherEngineLine(id: EngineId): EngineLine {
  return ENGINE_LINES[id === 'ue4' ? 'ue5' : 'ue4'];
}
