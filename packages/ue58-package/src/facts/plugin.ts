import { lstatSync, readlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { isSamePlace, readText } from '@carla/kit';
import { pluginLibraryOf } from '@carla/rules';

/** What the last build, of whichever build tree, left in CARLA's plugins. */
export interface Plugin {
  library: string;
  /**
   * The plugins read their options and libraries through links into one build tree, and Ninja never points a link
   * anew. These lead into another tree.
   */
  foreignLinks: string[];
  /** Whether the options that the plugin reads have ROS 2; undefined before the first build. */
  readsRos2: boolean | undefined;
}

const LINKS = ['Carla', 'CarlaTools'].flatMap((plugin) =>
  ['Includes', 'Libraries', 'Options', 'Definitions'].map((name) => `Plugins/${plugin}/${name}.def`),
);

export function probePlugin(project: string, buildFolder: string): Plugin {
  const leadsElsewhere = (link: string): boolean =>
    lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() === true &&
    !isSamePlace(dirname(resolve(dirname(link), readlinkSync(link))), join(buildFolder, 'Unreal'));
  return {
    library: join(project, pluginLibraryOf('UnrealEditor', HOST_PLATFORM)),
    foreignLinks: LINKS.map((link) => join(project, link)).filter(leadsElsewhere),
    readsRos2: readText(join(project, 'Plugins/Carla/Options.def'))?.split(/[;\s]/).includes('ROS2'),
  };
}
