import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isSystemError, PackagingError } from '@carla/report';

/** Which files go into the archive, and under what names. */
export interface Layout {
  /** The folder whose content is archived. */
  root: string;
  /** Put before each name. */
  prefix: string;
  /** Takes a path relative to the root. */
  excludes: (path: string) => boolean;
  /** Ends the sentence "Wrote n members". */
  description: string;
}

const UE4_LEVELS = ['', 'LinuxNoEditor', 'WindowsNoEditor'];

// Package.sh archives `*`, which passes over dotfiles, after deleting the manifests and the Saved folders.
const UE4_EXCLUDED = /^\.|^Manifest_(Non)?UFSFiles_\w+\.txt$|^(CarlaUE4|Engine)\/Saved$/;

/** Follows `Package.sh` for a UE4 release or asset package, and `cmake -E tar` for anything else. */
export async function chooseLayout(folder: string): Promise<Layout> {
  if (!(await stat(folder)).isDirectory()) {
    throw new PackagingError('usage', `${folder} is not a folder.`, { fix: 'Give the folder of a package.' });
  }
  for (const level of UE4_LEVELS) {
    const root = join(folder, level);
    if (await isFolder(join(root, 'CarlaUE4'))) {
      return {
        root,
        prefix: '',
        excludes: (path) => UE4_EXCLUDED.test(path),
        description: 'with no top folder',
      };
    }
  }
  const prefix = `${basename(folder)}/`;
  return { root: folder, prefix, excludes: () => false, description: `under ${prefix}` };
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    if (isSystemError(error, 'ENOENT', 'ENOTDIR')) return false;
    throw error;
  }
}
