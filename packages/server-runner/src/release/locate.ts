import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isFile, listFolder } from '@carla/env-probe/internal';
import { PackagingError, shellWords } from '@carla/report';

/** An extracted Linux release. */
export interface Release {
  engine: 'ue4' | 'ue5';
  launcher: string;
  /** The folder of the launcher. */
  platformFolder: string;
  /** The folder of `VERSION` and `PythonAPI`, which is one level up where there is a `Linux/` level. */
  folder: string;
}

const LAUNCHERS = { ue4: 'CarlaUE4', ue5: 'CarlaUnreal' } as const;
const ARCHIVE_ENDING = /\.(tar\.gz|tgz|tar|zip)$/i;

/** Finds the release that a path names: its launcher, its folder in any layout, or a folder that holds only it. */
export function locateRelease(given: string): Release {
  const path = resolve(given);
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && ARCHIVE_ENDING.test(path)) throw notExtracted(path);

  const folders = isFolder ? platformFolders(path) : [dirname(path)];
  const release = folders.flatMap(releasesIn).find(({ launcher }) => isFolder || launcher === path);
  if (release !== undefined) return release;

  if (isFolder && folders.some(hasWindowsLauncher)) {
    throw new PackagingError('unsupported', `${path} is a Windows package.`, {
      fix: 'Start its .exe on Windows, or give a Linux package.',
    });
  }
  throw new PackagingError(
    'unknown-input',
    `${path} is no release: there is no CarlaUE4.sh or CarlaUnreal.sh.`,
    {
      fix: 'Give the folder of a packaged release. An asset package or content pack has no server: install it into a release first.',
    },
  );
}

function platformFolders(path: string): string[] {
  const names = listFolder(path);
  const tops = [path, ...(names.length === 1 ? names.map((name) => join(path, name)) : [])];
  const levels = ['', 'LinuxNoEditor', 'Linux', 'WindowsNoEditor', 'Windows'];
  return tops.flatMap((top) => levels.map((level) => join(top, level)));
}

function releasesIn(platformFolder: string): Release[] {
  return (['ue4', 'ue5'] as const)
    .map((engine) => ({
      engine,
      launcher: join(platformFolder, `${LAUNCHERS[engine]}.sh`),
      platformFolder,
      folder:
        engine === 'ue5' && basename(platformFolder) === 'Linux' ? dirname(platformFolder) : platformFolder,
    }))
    .filter(({ launcher }) => isFile(launcher));
}

function hasWindowsLauncher(folder: string): boolean {
  return Object.values(LAUNCHERS).some((name) => isFile(join(folder, `${name}.exe`)));
}

// A UE4 archive has no top folder, so it is always given one.
function notExtracted(archive: string): PackagingError {
  const folder = `${archive.replace(ARCHIVE_ENDING, '')}-extracted`;
  const extract = /\.zip$/i.test(archive)
    ? ['unzip', archive, '-d', folder]
    : ['tar', '-xf', archive, '-C', folder];
  return new PackagingError('usage', `${archive} is an archive, and a server runs only from a folder.`, {
    fix: `Extract it and run that folder: ${shellWords(['mkdir', folder])} && ${shellWords(extract)}`,
  });
}
