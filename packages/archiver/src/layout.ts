import { existsSync, readdirSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isSystemError, PackagingError, type Finding } from '@carla/report';
import {
  ADD_ON_RECORD,
  ALL_ENGINE_LINES,
  checkUnfinishedImport,
  ENGINE_LINES,
  findLayout,
  isAddOnState,
  isEnvFile,
  undoesAddOns,
  type ListFolder,
} from '@carla/rules';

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

const UE4_LEVELS = ['', ...Object.values(ENGINE_LINES.ue4.levels)];
const ANY_LEVEL = new RegExp(
  `^(?:${ALL_ENGINE_LINES.flatMap(({ levels }) => Object.values(levels)).join('|')})/`,
);

// Package.sh archives `*`, which passes over dotfiles, after deleting the manifests and the Saved folders.
const UE4_EXCLUDED = /^\.|^Manifest_(Non)?UFSFiles_\w+\.txt$|^(CarlaUE4|Engine)\/Saved$/;
// A UE5 build writes neither Saved folders nor any dotfile at the top but .mcp.json, so those come from using the package.
const UE5_EXCLUDED = /^\.(?!mcp\.json$)|^((CarlaUnreal|Engine)\/)?Saved$/;

/** Follows `Package.sh` for a UE4 release or asset package, and `cmake -E tar` for anything else. */
export async function chooseLayout(folder: string): Promise<Layout> {
  if (!(await stat(folder)).isDirectory()) {
    throw new PackagingError('usage', `${folder} is not a folder.`, { fix: 'Give the folder of a package.' });
  }
  for (const level of UE4_LEVELS) {
    const root = join(folder, level);
    if (await isFolder(join(root, ENGINE_LINES.ue4.project))) {
      return {
        root,
        prefix: '',
        excludes: (path) => !travels(root, path) && (UE4_EXCLUDED.test(path) || isEnvFile(path)),
        description: 'with no top folder',
      };
    }
  }
  const prefix = `${basename(folder)}/`;
  const isRelease = findLayout(listerOf(folder)).kind === 'release';
  const excludes = (path: string): boolean => {
    const inner = path.replace(ANY_LEVEL, '');
    if (travels(join(folder, ANY_LEVEL.exec(path)?.[0] ?? ''), inner)) return false;
    return isAddOnState(inner) || isEnvFile(inner) || (isRelease && UE5_EXCLUDED.test(inner));
  };
  return { root: folder, prefix, excludes, description: `under ${prefix}` };
}

/** Whether a path below a server's folder is one that lets the unpacked release list and remove its add-ons. */
function travels(server: string, path: string): boolean {
  return undoesAddOns(path) && existsSync(join(server, ADD_ON_RECORD));
}

/** `unfinished-import`: an archive leaves the journal out, so nothing would show that its files are mixed. */
export function checkFinished(folder: string): Finding[] {
  const list = listerOf(folder);
  return checkUnfinishedImport(findLayout(list), list);
}

function listerOf(folder: string): ListFolder {
  return (inner) => {
    try {
      return readdirSync(join(folder, inner));
    } catch (error) {
      if (isSystemError(error)) return undefined;
      throw error;
    }
  };
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    if (isSystemError(error, 'ENOENT', 'ENOTDIR')) return false;
    throw error;
  }
}
