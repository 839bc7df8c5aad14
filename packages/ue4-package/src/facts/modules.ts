import { join } from 'node:path';
import { hasRos2Symbols } from '@carla/env-probe';
import { isFolder, readText } from '@carla/kit';
import type { Layout } from '../layout.js';
import type { Scripts } from './scripts.js';

/** The optional modules that the last editor build switched on, and how far ROS 2 got. */
export interface Modules {
  enabled: string[];
  unbuiltMiddleware: string[];
  /** Whether the editor plugin holds ROS 2 code; undefined when it was not looked at. */
  pluginHasRos2: boolean | undefined;
  /** Whether there are compiled objects of the plugin for Unreal to reuse. */
  hasIntermediates: boolean;
}

/** @param readPlugin whether to search the plugin library, which is hundreds of megabytes */
export async function probeModules(
  layout: Layout,
  { middleware }: Scripts,
  readPlugin: boolean,
): Promise<Modules> {
  const enabled = enabledModules(readText(layout.modulesFile) ?? '');
  return {
    enabled,
    unbuiltMiddleware: middleware.filter((name) => !isFolder(join(layout.dependencies, `${name}-install`))),
    pluginHasRos2: readPlugin ? await hasRos2Symbols(layout.pluginLibrary) : undefined,
    hasIntermediates: isFolder(join(layout.project, 'Plugins/Carla/Intermediate/Build')),
  };
}

/** `OptionalModules.ini` is no ini file: it holds pairs such as `Ros2 ON`. Names come back in lower case. */
export function enabledModules(text: string): string[] {
  return [...text.matchAll(/\b(\w+)\s+ON\b/gi)].map(([, name = '']) => name.toLowerCase());
}
