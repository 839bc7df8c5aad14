import { join } from 'node:path';
import { ENGINE_LINES } from '@carla/rules';

/** Where things are in a UE4 checkout. */
export interface Layout {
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
}

export function layoutOf(root: string): Layout {
  const project = join(root, ENGINE_LINES.ue4.projectFolder);
  return {
    root,
    project,
    content: join(project, 'Content'),
    dist: join(root, 'Dist'),
    dependencies: join(root, 'Build'),
    buildTools: join(root, 'Util/BuildTools'),
    setupScript: join(root, 'Util/BuildTools/Setup.sh'),
    updateScript: join(root, 'Update.sh'),
    defaultGameIni: join(project, 'Config/DefaultGame.ini'),
    modulesFile: join(project, 'Config/OptionalModules.ini'),
    pluginLibrary: join(project, 'Plugins/Carla/Binaries/Linux/libUE4Editor-Carla.so'),
  };
}
