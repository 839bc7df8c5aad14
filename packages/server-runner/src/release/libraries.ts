import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { howToGetLibrary } from '@carla/build-log';
import { ask } from '@carla/host';
import { counted, decodeText, isFile } from '@carla/kit';
import { launchedBinary, neededLibraries } from '@carla/pak-inspector';
import { about, pass, warn, type Finding } from '@carla/report';
import type { Settings } from '../options.js';
import type { Release } from './locate.js';

const DEFAULT_FOLDERS = ['/lib', '/lib64', '/usr/lib', '/usr/lib64'];
const CACHED_64_BIT = /^\s+(\S+) \([^)]*64[^)]*\) => /gm;

/**
 * Names every library that the loader will not find, where the loader itself stops at the first. It only warns,
 * since a launcher or a system may have ways of its own, and the boot will tell.
 */
export async function checkLibraries(release: Release, { env, signal }: Settings): Promise<Finding[]> {
  const binary = binaryOf(release);
  const needed = binary === undefined ? undefined : await neededLibraries(binary);
  if (binary === undefined || needed === undefined) return [];

  const cwd = release.platformFolder;
  const { output } = await ask('/sbin/ldconfig', ['-p'], { cwd, env, signal });
  const cached = new Set(Array.from(output.matchAll(CACHED_64_BIT), ([, name]) => name));
  const folders = [...needed.searchPaths, ...(env.LD_LIBRARY_PATH?.split(':') ?? []), ...DEFAULT_FOLDERS].map(
    (folder) =>
      resolve(
        cwd,
        folder.replace(/\$ORIGIN|\$\{ORIGIN\}/g, () => dirname(binary)),
      ),
  );
  const names = [...needed.bundled, ...needed.system];
  const missing = names.filter(
    (name) => !cached.has(name) && !folders.some((each) => isFile(resolve(each, name))),
  );
  if (missing.length === 0)
    return [pass('libraries', `Found the ${counted(names.length, 'shared object')} that the server names.`)];
  return missing.map((name) =>
    about(name, warn('libraries', `The server needs ${name}, which was not found.`, howToGetLibrary(name))),
  );
}

/** The Linux binary that the launcher starts, if it is there. */
function binaryOf({ launcher, platformFolder, line }: Release): string | undefined {
  if (basename(launcher) !== line.launchers.Linux) return undefined;
  const name = launchedBinary(decodeText(readFileSync(launcher)), line.project);
  const binary = name === undefined ? undefined : join(platformFolder, line.project, 'Binaries/Linux', name);
  return binary !== undefined && isFile(binary) ? binary : undefined;
}
