import { join } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { ENGINE_LINES, PLATFORMS, pluginLibraryOf, type Platform } from '@carla/rules';

/** Where things are in a UE4 checkout. */
export interface Layout {
  platform: Platform;
  root: string;
  project: string;
  content: string;
  dist: string;
  /** Where Setup.sh installs what it downloads and builds. */
  dependencies: string;
  buildTools: string;
  setupScript: string;
  updateScript: string;
  defaultGameIni: string;
  modulesFile: string;
  pluginLibrary: string;
  /** The files in which an asset cook passes its lists from step to step. */
  cookLists: string[];
}

export function layoutOf(root: string, platform: Platform = HOST_PLATFORM): Layout {
  const project = join(root, ENGINE_LINES.ue4.projectFolder);
  const { ue4Output, scriptEnding } = PLATFORMS[platform];
  return {
    platform,
    root,
    project,
    content: join(project, 'Content'),
    dist: join(root, ue4Output),
    dependencies: join(root, 'Build'),
    buildTools: join(root, 'Util/BuildTools'),
    setupScript: join(root, `Util/BuildTools/Setup${scriptEnding}`),
    updateScript: join(root, `Update${scriptEnding}`),
    defaultGameIni: join(project, 'Config/DefaultGame.ini'),
    modulesFile: join(project, 'Config/OptionalModules.ini'),
    pluginLibrary: join(project, pluginLibraryOf('UE4Editor', platform)),
    cookLists: ['PackagePath.txt', 'MapPaths.txt', 'MapPathsLinux.txt'].map((name) =>
      join(project, 'Content', name),
    ),
  };
}
