import { existsSync } from 'node:fs';
import { writeFiles } from '../files.js';
import { libraryName, PLATFORM } from './platform.js';
import { print, type Invocation } from './program.js';

/** Builds the CARLA plug-in's library, whose symbols show whether it has ROS 2. */
export function compilePlugin({ project, state }: Invocation, editor: string, ros2: boolean): number {
  const library = `Plugins/Carla/Binaries/${PLATFORM.target}/${libraryName(`${editor}-Carla`)}`;
  // Unreal's build tool does not track the switch, so it may relink the old objects.
  const stale = state.has('stale-ros2-plugin');
  if (ros2) print('Enabling ros2');
  printCompileSteps(libraryName(`${editor}-Carla`));
  if (!stale || !existsSync(project.path(library))) {
    writeFiles(project.folder, { [library]: pluginLibrary(ros2 && !stale) });
  }
  return 0;
}

/** The progress lines of Unreal's build tool. */
export function printCompileSteps(product: string): void {
  print('[1/3] Compile Module.Carla.cpp');
  print('[2/3] Compile Module.ErrorReporting.cpp');
  print(`[3/3] Link (lld) ${product}`);
}

/** The ELF signature followed by a string table. */
export function pluginLibrary(ros2: boolean): string {
  const symbols = ['_ZN5carla3rpc6Server8AsyncRunEm', ...(ros2 ? ['_ZN5carla4ros24ROS26EnableEb'] : [])];
  return ['\x7fELF\x02\x01\x01', ...symbols, ''].join('\0');
}
