import { statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { HOST_PLATFORM } from '@carla/host';
import { archiveFormatOf, isFile, listFolder, withoutArchiveEnding } from '@carla/kit';
import { PackagingError, shellWords } from '@carla/report';
import {
  ALL_ENGINE_LINES,
  findLayout,
  releaseRootOf,
  type EngineLine,
  type Layout,
  type ListFolder,
} from '@carla/rules';

/** An extracted release for this system. */
export interface Release {
  line: EngineLine;
  launcher: string;
  /** The folder of the launcher. */
  platformFolder: string;
  /** The folder of `VERSION` and `PythonAPI`, which is one level up where there is a `Linux/` level. */
  folder: string;
  /** What `list` shows. */
  layout: Layout;
  list: ListFolder;
}

/** Finds the release that a path names: its launcher, its folder in any layout, or a folder that holds only it. */
export function locateRelease(given: string): Release {
  const path = resolve(given);
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && archiveFormatOf(path) !== undefined) throw notExtracted(path);

  const start = isFolder ? path : dirname(path);
  const list: ListFolder = (folder) => listFolder(join(start, folder));
  const layout = findLayout(list);
  const { line } = layout;
  const platformFolder = resolve(start, layout.top + layout.level);
  if (line !== undefined) {
    const launcher = join(platformFolder, line.launchers[HOST_PLATFORM]);
    if (isFolder ? isFile(launcher) : launcher === path) {
      // The path may itself be the level, whose extras then lie above it.
      const isLevel = line.hasTopFolder && basename(platformFolder) === line.levels[HOST_PLATFORM];
      const folder = isLevel ? dirname(platformFolder) : resolve(start, releaseRootOf(layout));
      return { line, launcher, platformFolder, folder, layout, list };
    }
    const other = HOST_PLATFORM === 'Linux' ? 'Windows' : 'Linux';
    if (isFolder && isFile(join(platformFolder, line.launchers[other]))) {
      throw new PackagingError('unsupported', `${path} is a ${other} package.`, {
        fix: `Start its ${extname(line.launchers[other])} on ${other}, or give a ${HOST_PLATFORM} package.`,
      });
    }
  }
  const launchers = ALL_ENGINE_LINES.map((each) => each.launchers[HOST_PLATFORM]).join(' or ');
  throw new PackagingError('unknown-input', `${path} is no release: there is no ${launchers}.`, {
    fix: 'Give the folder of a packaged release. An asset package or content pack has no server: install it into a release first.',
  });
}

// A UE4 archive has no top folder, so it is always given one.
function notExtracted(archive: string): PackagingError {
  const folder = `${withoutArchiveEnding(archive)}-extracted`;
  const extract =
    archiveFormatOf(archive) === '.zip'
      ? ['unzip', archive, '-d', folder]
      : ['tar', '-xf', archive, '-C', folder];
  const commands = {
    Linux: `${shellWords(['mkdir', folder])} && ${shellWords(extract)}`,
    Windows: `mkdir "${folder}" && tar -xf "${archive}" -C "${folder}"`,
  };
  return new PackagingError('usage', `${archive} is an archive, and a server runs only from a folder.`, {
    fix: `Extract it and run that folder: ${commands[HOST_PLATFORM]}`,
  });
}
