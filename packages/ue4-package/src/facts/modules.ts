import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { isFile, isFolder, readText } from '@carla/env-probe';
import type { Layout } from '../layout.js';

/** The optional modules that the last editor build switched on, and how far ROS 2 got. */
export interface Modules {
  enabled: string[];
  unbuiltMiddleware: string[];
  /** Whether the editor plugin holds ROS 2 code; undefined when it was not looked at. */
  pluginHasRos2: boolean | undefined;
}

const MIDDLEWARE = ['fast-dds', 'cyclone-dds', 'zenoh'];
const ROS2_NAMESPACE = Buffer.from('5carla4ros2');

/** @param readPlugin whether to search the plugin library, which is hundreds of megabytes */
export async function probeModules(layout: Layout, readPlugin: boolean): Promise<Modules> {
  const enabled = enabledModules(readText(layout.modulesFile) ?? '');
  const searchable = readPlugin && enabled.includes('ros2') && isFile(layout.pluginLibrary);
  return {
    enabled,
    unbuiltMiddleware: MIDDLEWARE.filter((name) => !isFolder(join(layout.root, 'Build', `${name}-install`))),
    pluginHasRos2: searchable ? await contains(layout.pluginLibrary, ROS2_NAMESPACE) : undefined,
  };
}

/** `OptionalModules.ini` is no ini file: it holds pairs such as `Ros2 ON`. Names come back in lower case. */
export function enabledModules(text: string): string[] {
  return [...text.matchAll(/\b(\w+)\s+ON\b/gi)].map(([, name = '']) => name.toLowerCase());
}

async function contains(file: string, needle: Buffer): Promise<boolean> {
  let carried: Buffer = Buffer.alloc(0);
  for await (const chunk of createReadStream(file, {
    highWaterMark: 4 * 1024 * 1024,
  }) as AsyncIterable<Buffer>) {
    const seam = Buffer.concat([carried, chunk.subarray(0, needle.length)]);
    if (seam.includes(needle) || chunk.includes(needle)) return true;
    carried = chunk.subarray(-needle.length);
  }
  return false;
}
