import type { PackageSummary } from '@carla/report';
import type { Store, StoredFile } from '../storage/store.js';
import { CONTAINER_FILE } from '../view/mount.js';

export type Project = 'CarlaUE4' | 'CarlaUnreal';

/** Where a package lies in a folder or archive, and what kind it is. */
export interface Layout {
  /** Undefined for files that are no CARLA package. */
  kind: PackageSummary['kind'] | undefined;
  project: Project | undefined;
  /** The folders above the package, with a trailing slash. */
  top: string;
  /** The platform folder that holds the server, such as `Linux/`; empty in a flat package. */
  level: string;
  /** A second server tree beside the one in use, left by an earlier or interrupted build. */
  staleTree: string | undefined;
}

const PACK_MANIFEST = 'carla-pack.json';

const PROJECTS: readonly Project[] = ['CarlaUnreal', 'CarlaUE4'];
const LEVELS = ['Linux/', 'Windows/', 'LinuxNoEditor/', 'WindowsNoEditor/'];
const EXTRAS = ['PythonAPI/', 'Tools/', 'VERSION', 'ImportAssets.sh', 'BaseRelease'];
const NEVER_A_TOP_FOLDER = /^(?:CarlaUE4|CarlaUnreal|Engine|PythonAPI|Tools)\/$/;
// What archivers and file managers drop beside the real top folder.
const CLUTTER = /^(?:__MACOSX\/|\.DS_Store$|\._)/;

/** Recognises a package from the first levels of its paths. */
export function findLayout(store: Store): Layout {
  const paths = firstLevels(store);
  const namesIn = (folder: string): string[] => [...paths].filter((path) => isChild(path, folder));
  let top = '';
  for (let levels = 0; levels < 2; levels++) {
    const [only, ...others] = namesIn(top).filter((path) => !CLUTTER.test(path.slice(top.length)));
    if (only?.endsWith('/') !== true || others.length > 0 || NEVER_A_TOP_FOLDER.test(only.slice(top.length)))
      break;
    top = only;
  }
  const has = (path: string): boolean => paths.has(top + path);
  if (has(PACK_MANIFEST))
    return { kind: 'content-pack', project: 'CarlaUnreal', top, level: '', staleTree: undefined };

  const trees = ['', ...LEVELS].flatMap((level) =>
    PROJECTS.filter(
      (project) =>
        has(`${level}${project}/`) || has(`${level}${project}.sh`) || has(`${level}${project}.exe`),
    ).map((project) => ({ level, project, hasBinaries: has(`${level}${project}/Binaries/`) })),
  );
  const tree = trees.find(({ hasBinaries }) => hasBinaries) ?? trees[0];
  if (tree !== undefined) {
    const { level, project } = tree;
    const marks = [`${project}.sh`, `${project}.exe`, `${project}/Binaries/`, ...EXTRAS];
    const isRelease = project === 'CarlaUnreal' || marks.some((mark) => has(mark) || has(level + mark));
    const other = trees.find((candidate) => candidate.level !== level);
    const staleTree = other && (other.level === '' ? `${other.project}/` : other.level);
    return { kind: isRelease ? 'release' : 'asset-package', project, top, level, staleTree };
  }

  const plain = { project: undefined, top, level: '', staleTree: undefined };
  // A build whose cook broke can leave nothing but the extras.
  if (EXTRAS.filter(has).length >= 2) return { ...plain, kind: 'release' };
  const isContainer = (path: string): boolean => CONTAINER_FILE.test(path);
  return { ...plain, kind: namesIn(top).some(isContainer) ? 'container' : undefined };
}

/** Makes the paths of a store's files relative to the package, in place, and gives those that belong to it. */
export function relativeToPackage(files: readonly StoredFile[], { top, level }: Layout): StoredFile[] {
  const server = top + level;
  const shadowed = new Set(
    level === ''
      ? []
      : files
          .filter(({ path }) => path.startsWith(server))
          .map(({ path }) => top + path.slice(server.length)),
  );
  const kept = files.filter(({ path }) => path.startsWith(top) && !shadowed.has(path));
  for (const file of kept)
    file.path = file.path.slice(file.path.startsWith(server) ? server.length : top.length);
  return kept;
}

/** False for a file of a second server tree, and for the `._` twin that macOS gives each file it archives. */
export function isInUse({ storedPath }: StoredFile, { top, staleTree }: Layout): boolean {
  if (staleTree !== undefined && storedPath.startsWith(top + staleTree)) return false;
  return !storedPath.startsWith('._', storedPath.lastIndexOf('/') + 1);
}

/** Files and folders, the latter with a trailing slash, down to the depth of `top/Linux/CarlaUnreal/Binaries/`. */
function firstLevels({ files, folders }: Store): Set<string> {
  const paths = new Set<string>();
  let previous: string | undefined;
  const add = (path: string): void => {
    if (previous !== undefined && path.startsWith(previous)) return;
    let end = 0;
    for (let depth = 0; depth < 4 && end < path.length; depth++) {
      end = path.indexOf('/', end) + 1 || path.length;
      paths.add(path.slice(0, end));
    }
    if (end < path.length) previous = path.slice(0, end);
  };
  for (const { path } of files) add(path);
  for (const folder of folders) add(`${folder}/`);
  return paths;
}

function isChild(path: string, folder: string): boolean {
  return path !== folder && path.startsWith(folder) && !path.slice(folder.length, -1).includes('/');
}
