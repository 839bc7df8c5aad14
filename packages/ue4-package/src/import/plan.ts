import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { lstat, realpath, stat } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fail, isSystemError, pass, warn, type Finding } from '@carla/report';
import type { Obstacle, StagedFile, Unpacked } from './unpack.js';

/** What happens to one file of the archive. */
export interface PlannedFile extends StagedFile {
  action: 'add' | 'replace' | 'keep';
  /** It is kept although the archive's has other content. */
  differs: boolean;
}

/** An import as plain data. Paths are relative to the release, and sorted. */
export interface ImportPlan {
  newFolders: string[];
  files: PlannedFile[];
  obstacles: Obstacle[];
}

const MOVE_IT = 'Move it out of the way, or import into a freshly extracted release.';
const SHOWN_OBSTACLES = 10;

/** Compares an unpacked archive with the release, changing neither. */
export async function planImport(
  unpacked: Unpacked,
  root: string,
  { force = false, signal }: { force?: boolean; signal?: AbortSignal },
): Promise<ImportPlan> {
  const plan: ImportPlan = { newFolders: [], files: [], obstacles: [...unpacked.obstacles] };
  const realRoot = await realpath(root);
  for (const path of foldersOf(unpacked)) {
    if (unpacked.files.has(path)) {
      plan.obstacles.push({
        path,
        problem: 'is both a file and a folder in the archive',
        fix: 'Build the asset package again with --clean.',
      });
    }
    const existing = await orAbsent(lstat(join(root, path)));
    if (!existing) plan.newFolders.push(path);
    else if (!existing.isDirectory())
      plan.obstacles.push(...(await checkNonFolder(path, existing, realRoot)));
  }
  if (plan.obstacles.length > 0) return plan;

  const newFolders = new Set(plan.newFolders);
  for (const file of [...unpacked.files.values()].sort((a, b) => (a.path < b.path ? -1 : 1))) {
    signal?.throwIfAborted();
    const target = join(root, file.path);
    const existing = newFolders.has(posix.dirname(file.path)) ? undefined : await orAbsent(lstat(target));
    if (existing?.isDirectory()) {
      plan.obstacles.push({
        path: file.path,
        problem: 'is a folder in the release and a file in the archive',
        fix: MOVE_IT,
      });
    }
    const action = !existing ? 'add' : force || existing.mtime < file.modified ? 'replace' : 'keep';
    const differs = action === 'keep' && !(existing?.isFile() && (await sameContent(target, file.stagedAt)));
    plan.files.push({ ...file, action, differs });
  }
  return plan;
}

/** Fails on what stands in the way, and warns where `ImportAssets.sh` would silently drop an update. */
export function checkPlan({ files, obstacles }: ImportPlan): Finding[] {
  if (obstacles.length > 0) {
    const others = obstacles.length - SHOWN_OBSTACLES;
    return obstacles.slice(0, SHOWN_OBSTACLES).map(({ path, problem, fix }, number) => {
      const more = others > 0 && number === SHOWN_OBSTACLES - 1 ? `; ${others} more cannot be installed` : '';
      return fail('import-files', `${path} ${problem}${more}`, fix, path);
    });
  }
  const [first, ...rest] = files.filter(({ differs }) => differs);
  if (!first) return [pass('import-files', 'Every file of the archive can be installed or is there already')];
  const message = `The release keeps its own ${first.path}${rest.length > 0 ? ` and ${rest.length} more` : ''}: the archive's content differs but is not newer`;
  return [warn('import-files', message, "Run again with --force to take the archive's.", first.path)];
}

/** Every folder that the archive names or implies, parents first. */
function foldersOf({ files, folders }: Unpacked): string[] {
  const all = new Set([...folders, ...[...files.keys()].map((path) => posix.dirname(path))]);
  for (const folder of all) all.add(posix.dirname(folder));
  return [...all].filter((folder) => folder !== '' && folder !== '.').sort();
}

async function checkNonFolder(path: string, existing: Stats, realRoot: string): Promise<Obstacle[]> {
  const target = existing.isSymbolicLink() ? await orAbsent(realpath(join(realRoot, path))) : undefined;
  if (target === undefined || !(await stat(target)).isDirectory()) {
    return [{ path, problem: 'is a folder in the archive but not in the release', fix: MOVE_IT }];
  }
  if (join(target, sep).startsWith(join(realRoot, sep))) return [];
  const fix = 'Replace the link with a real folder, or import into a freshly extracted release.';
  return [{ path, problem: `is a link that leads out of the release, to ${target}`, fix }];
}

async function orAbsent<T>(lookUp: Promise<T>): Promise<T | undefined> {
  try {
    return await lookUp;
  } catch (error) {
    if (isSystemError(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

async function sameContent(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([stat(a), stat(b)]);
  return first.size === second.size && (await digest(a)) === (await digest(b));
}

async function digest(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
