import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { isFolder, listFolder, withoutArchiveEnding } from '@carla/kit';
import { PackagingError, type Checkout } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import { stateFolderOf } from './state-folder.js';

/** The log of the last build that this library ran in a checkout. */
export function newestBuildLog(root: string): string {
  const folder = join(stateFolderOf(root), 'logs');
  const logs = listFolder(folder).filter((name) => name.endsWith('.log'));
  // Of two logs with the same time, the later name is the later build.
  const newest = newestOf(logs.reverse().map((name) => join(folder, name)));
  if (newest !== undefined) return newest;
  throw new PackagingError('not-found', `${root} holds no log of a build.`, {
    fix: 'Give the path of a log. Only a build that carla-package ran leaves one there.',
  });
}

/**
 * Chooses the newest of a checkout's packages.
 *
 * @param runnable only a release folder will do
 * @returns its path, and the archive of the same build if the folder was chosen in its place
 */
export function newestPackage(
  { root, engine }: Checkout,
  packages: readonly string[],
  runnable: boolean,
): { path: string; archive?: string } {
  // On Windows a UE4 release is staged under its bare tag.
  const isRelease = (path: string): boolean =>
    (isFolder(path) && /^(CARLA_|Carla-)/.test(basename(path))) ||
    (HOST_PLATFORM === 'Windows' && isFolder(join(path, ENGINE_LINES.ue4.levels.Windows)));
  const newest = newestOf(runnable ? packages.filter(isRelease) : packages);
  if (newest === undefined) {
    throw new PackagingError('not-found', `${root} holds no package${runnable ? ' folder to run' : ''}.`, {
      fix: 'Build one with: carla-package build. Or give the path of one.',
    });
  }
  if (runnable || !ENGINE_LINES[engine].usesContainers) return { path: newest };

  // Containers in a folder can be checked in less time than in its archive.
  const folder = withoutArchiveEnding(newest);
  const path = packages.includes(folder) ? folder : newest;
  return { path, archive: packages.find((other) => other !== path && withoutArchiveEnding(other) === path) };
}

function newestOf(paths: readonly string[]): string | undefined {
  return paths.map((path) => ({ path, time: statSync(path).mtimeMs })).sort((a, b) => b.time - a.time)[0]
    ?.path;
}
