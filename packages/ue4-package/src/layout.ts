import { join } from 'node:path';

/** Where things are in a UE4 checkout. */
export interface Layout {
  root: string;
  project: string;
  content: string;
  dist: string;
  buildTools: string;
  defaultGameIni: string;
  modulesFile: string;
  pluginLibrary: string;
}

export function layoutOf(root: string): Layout {
  const project = join(root, 'Unreal/CarlaUE4');
  return {
    root,
    project,
    content: join(project, 'Content'),
    dist: join(root, 'Dist'),
    buildTools: join(root, 'Util/BuildTools'),
    defaultGameIni: join(project, 'Config/DefaultGame.ini'),
    modulesFile: join(project, 'Config/OptionalModules.ini'),
    pluginLibrary: join(project, 'Plugins/Carla/Binaries/Linux/libUE4Editor-Carla.so'),
  };
}
