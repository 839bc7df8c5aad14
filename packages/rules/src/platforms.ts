import type { Platform } from './engine-lines.js';

/** What CARLA's builds name differently on each system. Neither can build for the other. */
export interface BuildPlatform {
  /** Unreal's word for it, in `Binaries/<target>` and in the names of packages. */
  target: 'Linux' | 'Win64';
  archiveEnding: '.tar.gz' | '.zip';
  /** Where a UE4 build writes its packages, relative to the checkout. */
  ue4Output: string;
  scriptEnding: '.sh' | '.bat';
  programEnding: '' | '.exe';
  /** The file name of a shared library, around `*`. */
  library: string;
  /** The Python that CARLA's CMake files find first. */
  python: string;
  /** Whether CARLA links its ROS 2 interface into the server. */
  hasRos2: boolean;
}

export const PLATFORMS: Readonly<Record<Platform, BuildPlatform>> = {
  Linux: {
    target: 'Linux',
    archiveEnding: '.tar.gz',
    ue4Output: 'Dist',
    scriptEnding: '.sh',
    programEnding: '',
    library: 'lib*.so',
    python: 'python3',
    hasRos2: true,
  },
  Windows: {
    target: 'Win64',
    archiveEnding: '.zip',
    ue4Output: 'Build/UE4Carla',
    scriptEnding: '.bat',
    programEnding: '.exe',
    library: '*.dll',
    python: 'python',
    hasRos2: false,
  },
};

/** The editor's library of the CARLA plug-in, relative to the project. */
export function pluginLibraryOf(editor: 'UE4Editor' | 'UnrealEditor', platform: Platform): string {
  const { target, library } = PLATFORMS[platform];
  return `Plugins/Carla/Binaries/${target}/${library.replace('*', `${editor}-Carla`)}`;
}
