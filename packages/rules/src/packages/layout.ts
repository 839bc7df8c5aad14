import { isContainerFile } from '@carla/kit';
import type { PackageSummary } from '@carla/report';
import { ALL_ENGINE_LINES, ENGINE_LINES, type EngineLine } from '../engine-lines.js';
import { isAddOnState } from './add-on-state.js';

/** Where a package lies in a folder or archive, and what kind it is. Folders end in a slash, or are empty. */
export interface Layout {
  /** Undefined for files that are no CARLA package. */
  kind: PackageSummary['kind'] | undefined;
  line: EngineLine | undefined;
  /** The folders above the package. */
  top: string;
  /** The platform folder that holds the server, such as `Linux/`; empty in a flat package. */
  level: string;
  /** A second server tree beside the one in use, left by an earlier or interrupted build. */
  staleTree: string | undefined;
}

/**
 * Gives the names in a folder, and undefined or none for what is no folder. It is asked about the first few
 * levels only, with paths such as `''` and `Linux/CarlaUnreal/`.
 */
export type ListFolder = (folder: string) => readonly string[] | undefined;

export const PACK_MANIFEST = 'carla-pack.json';

const NEWEST_FIRST = ALL_ENGINE_LINES.toReversed();
const LEVELS = ['', ...NEWEST_FIRST.flatMap(({ levels }) => [`${levels.Linux}/`, `${levels.Windows}/`])];
const EXTRAS = ['PythonAPI', 'Tools', 'VERSION', 'ImportAssets.sh', 'BaseRelease'];
const NEVER_A_TOP_FOLDER = [...NEWEST_FIRST.map(({ project }) => project), 'Engine', 'PythonAPI', 'Tools'];
// What archivers and file managers drop beside the real top folder.
const CLUTTER = /^(?:__MACOSX$|\.DS_Store$|\._)/;

// A checkout's `Unreal` folder has a project with `Binaries` too.
const CHECKOUT_MARKS = ALL_ENGINE_LINES.flatMap(({ project }) => [
  ['Unreal/', project],
  [`${project}/`, 'Source'],
  ['Source/', project],
]);

/** Whether a folder is a source checkout, its `Unreal` folder or its project, which can look like a package. */
export function isSourceTree(list: ListFolder): boolean {
  return CHECKOUT_MARKS.some(([folder = '', name = '']) => list(folder)?.includes(name));
}

/** Recognises a package from the first levels of its names. */
export function findLayout(list: ListFolder): Layout {
  const top = findTop(list);
  const has = (folder: string, name: string): boolean => list(top + folder)?.includes(name) === true;
  if (has('', PACK_MANIFEST))
    return { kind: 'content-pack', line: ENGINE_LINES.ue5, top, level: '', staleTree: undefined };

  const trees = LEVELS.flatMap((level) =>
    NEWEST_FIRST.map((line) => ({
      level,
      line,
      hasProject: has(level, line.project) && list(`${top}${level}${line.project}/`) !== undefined,
      hasLauncher: Object.values(line.launchers).some((name) => has(level, name)),
      hasBinaries: has(`${level}${line.project}/`, 'Binaries'),
    })),
  ).filter(({ hasProject, hasLauncher }) => hasProject || hasLauncher);
  const tree = trees.find(({ hasBinaries }) => hasBinaries) ?? trees[0];
  if (tree !== undefined) {
    const { level, line, hasLauncher, hasBinaries } = tree;
    const hasExtras = EXTRAS.some((name) => has('', name) || has(level, name));
    const isRelease = line.addOn !== 'asset-package' || hasLauncher || hasBinaries || hasExtras;
    const other = trees.find((candidate) => candidate.level !== level);
    const staleTree = other && (other.level === '' ? `${other.line.project}/` : other.level);
    return { kind: isRelease ? 'release' : 'asset-package', line, top, level, staleTree };
  }

  const plain = { line: undefined, top, level: '', staleTree: undefined };
  // A build whose cook broke can leave nothing but the extras.
  if (EXTRAS.filter((name) => has('', name)).length >= 2) return { ...plain, kind: 'release' };
  return { ...plain, kind: list(top)?.some(isContainerFile) ? 'container' : undefined };
}

/** The folder that holds a release's `VERSION` and `PythonAPI`. The launcher is in `top + level`. */
export function releaseRootOf({ line, top, level }: Layout): string {
  return line?.hasTopFolder === false ? top + level : top;
}

function findTop(list: ListFolder): string {
  let top = '';
  for (let levels = 0; levels < 2; levels++) {
    const [only, ...others] = (list(top) ?? []).filter((name) => !CLUTTER.test(name));
    if (only === undefined || others.length > 0 || NEVER_A_TOP_FOLDER.includes(only) || isAddOnState(only))
      break;
    if (!list(`${top}${only}/`)?.length) break;
    top += `${only}/`;
  }
  return top;
}
