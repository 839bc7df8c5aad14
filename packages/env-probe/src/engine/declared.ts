import { join } from 'node:path';
import { readJson } from '@carla/kit';
import type { Checkout } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import * as z from 'zod/mini';
import type { Engine } from './engine.js';

const projectSchema = z.object({ EngineAssociation: z.string() });

/**
 * The version of the engine that a checkout's `.uproject` asks for. It is undefined when the file names none of its own
 * line, as when the editor has put the id of a source build there.
 */
export function declaredEngineVersion({ root, engine }: Checkout): Engine['version'] {
  const { project, projectFolder, engineVersion } = ENGINE_LINES[engine];
  const { data } = readJson(join(root, projectFolder, `${project}.uproject`), projectSchema);
  const [, major, minor] = /^(\d+)\.(\d+)(?:\.\d+)?$/.exec(data?.EngineAssociation ?? '') ?? [];
  return Number(major) === engineVersion.major ? { major: Number(major), minor: Number(minor) } : undefined;
}
