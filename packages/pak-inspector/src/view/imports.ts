import { isAssetOrMap } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { damaged } from '../io/faults.js';
import { nameOf } from '../io/paths.js';
import {
  createImportWalk,
  expectImportNames,
  findMissingImports,
  nameImports,
  type MissingImport,
  type NamedImport,
  type PackageSource,
} from '../unreal/iostore/imports.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import type { FileView } from './file-view.js';
import type { Mount } from './mount.js';
import { isPacked, type PackageFile } from './package-file.js';

/** A package that is needed but absent. It has an id only if a container's header listed it. */
export type MissingPackage = Omit<NamedImport, 'id'> & { id?: bigint };

/** Something that must load: a playable map with its levels, or a declared prop. */
export interface ImportRoot {
  name: string;
  files: readonly PackageFile[];
}

/** What the headers of containers or of classic assets say about imports. */
export interface ImportsRead {
  packages: number;
  missing: number;
  /** The roots that reach absent `/Game` packages. */
  broken: { root: ImportRoot; lacks: MissingPackage[] }[];
  /** The first few of the other absent packages. */
  mostNeeded: MissingPackage[];
  isLoose: boolean;
  /** The files whose imports, or the names of whose absent imports, could not be read. */
  unread: { file: Pick<PackageFile, 'path'>; error: PackagingError }[];
}

/** `none`: it holds no cooked package. `unlisted`: a container could not be listed. */
export type ImportFacts = ImportsRead | { container: string; error: PackagingError } | 'none' | 'unlisted';

/**
 * Looks up the names of the missing packages. Call it after the containers are verified, because that pass keeps the
 * bytes with the names.
 */
export type NameImports = (mayReread: boolean, roots: readonly ImportRoot[]) => Promise<ImportFacts>;

/** How many missing packages are named. */
export const MOST_NAMED = 20;
export const IN_GAME = /^\/Game\//i;

/** The most names that are looked up. Each costs a read of the package that imports it. */
const MOST_LOOKED_UP = 1000;
const TOO_MANY = new PackagingError(
  'limit-exceeded',
  `it reaches more than ${MOST_LOOKED_UP} absent packages`,
  {
    fix: 'Cook the absent packages that are named, and inspect it again.',
  },
);

/**
 * Finds the packages that a view's IoStore containers import and that neither they nor `bases` hold.
 *
 * @param counts whether a base's container of this path counts
 */
export async function gatherImports(
  view: FileView,
  bases: readonly FileView[],
  counts: (path: string) => boolean,
): Promise<NameImports> {
  const own = await readHeaders(view.mounts, '');
  if (!Array.isArray(own)) return () => Promise.resolve(own);
  if (own.length === 0) return () => Promise.resolve(view.isComplete ? 'none' : 'unlisted');
  const others: PackageSource[] = [];
  for (const base of bases.filter((one) => !holdsNoPackage(one))) {
    const sources = await readHeaders(
      base.mounts.filter(({ path }) => counts(path)),
      "the base's ",
    );
    if (!Array.isArray(sources)) return () => Promise.resolve(sources);
    others.push(...sources);
  }

  const missing = findMissingImports(own, others);
  expectImportNames(missing.slice(0, MOST_NAMED));
  const packages = own.reduce((sum, { header }) => sum + header.packageIds.length / 8, 0);
  return async (mayReread, roots) => ({
    packages,
    missing: missing.length,
    isLoose: false,
    ...(await describeMissing(own, missing, missing.length === 0 ? [] : roots, mayReread)),
  });
}

/** A container header has only ids, so it takes an absent package's name to tell whether it is under `/Game`. */
async function describeMissing(
  own: readonly PackageSource[],
  missing: readonly MissingImport[],
  roots: readonly ImportRoot[],
  mayReread: boolean,
): Promise<Pick<ImportsRead, 'broken' | 'mostNeeded' | 'unread'>> {
  const walk = roots.length === 0 ? undefined : createImportWalk(own);
  const walks = roots.map((root) => ({ root, ids: [...(walk?.(root.files.flatMap(idOf)) ?? [])] }));
  const reachedIds = new Set(walks.flatMap(({ ids }) => ids));
  const lookedUp = [
    ...missing.filter(({ id }) => reachedIds.has(id)).slice(0, MOST_LOOKED_UP),
    ...missing.filter(({ id }) => !reachedIds.has(id)).slice(0, MOST_NAMED),
  ];
  const named = await nameImports(lookedUp, mayReread);
  const absentIds = new Set(missing.map(({ id }) => id));
  const byId = new Map(named.map((one) => [one.id, one]));

  const result: Awaited<ReturnType<typeof describeMissing>> = { broken: [], mostNeeded: [], unread: [] };
  for (const { root, ids } of walks) {
    const reached = ids.filter((id) => absentIds.has(id)).map((id) => byId.get(id));
    const lacks = reached.flatMap((one) => (one && IN_GAME.test(one.name ?? '') ? one : []));
    const error = reached.map((one) => (one === undefined ? TOO_MANY : one.whyUnnamed)).find(Boolean);
    if (lacks.length > 0) result.broken.push({ root, lacks });
    else if (error && root.files[0]) result.unread.push({ file: root.files[0], error });
  }
  const reported = new Set(result.broken.flatMap(({ lacks }) => lacks));
  const rest = named.filter((one) => !reported.has(one)).sort((a, b) => b.importers - a.importers);
  return { ...result, mostNeeded: rest.slice(0, MOST_NAMED) };
}

function idOf(file: PackageFile): bigint[] {
  return isPacked(file) && file.container instanceof IoStore ? [file.container.toc.ownerId(file.id)] : [];
}

/** Whether a base holds no cooked package. It then has no container header, and cannot supply any import. */
function holdsNoPackage(view: FileView): boolean {
  return view.isComplete && !view.files.some(({ path }) => isAssetOrMap(path));
}

/** @returns all headers, or why they cannot all be had */
async function readHeaders(
  mounts: readonly Mount[],
  whose: string,
): Promise<PackageSource[] | { container: string; error: PackagingError }> {
  const sources: PackageSource[] = [];
  for (const { path, container } of mounts) {
    if (/\.pak$/i.test(path) || /^global\.\w+$/i.test(nameOf(path))) continue;
    const name = whose + nameOf(path);
    if (container instanceof PackagingError) return { container: name, error: container };
    if (!(container instanceof IoStore)) continue;
    const header = await container.header();
    if (header instanceof PackagingError) return { container: name, error: header };
    if (header !== undefined) sources.push({ store: container, header });
    else if (container.entries.some(({ id }) => container.toc.isOfType(id, 'package')))
      return { container: name, error: damaged('it has no container header') };
  }
  return sources;
}
