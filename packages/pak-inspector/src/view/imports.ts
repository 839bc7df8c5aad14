import { PackagingError } from '@carla/report';
import { nameOf } from '../io/paths.js';
import {
  expectImportNames,
  findMissingImports,
  nameImports,
  type NamedImport,
  type PackageSource,
} from '../unreal/iostore/imports.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import type { FileView } from './file-view.js';
import type { Mount } from './mount.js';

/** A package that is needed and absent. Only a container's header knows one by its id alone. */
export type MissingPackage = Omit<NamedImport, 'id'> & { id?: bigint };

/** What the headers of containers or of loose assets say about imports. */
export type ImportFacts =
  { unknown: string } | { packages: number; missing: number; mostNeeded: MissingPackage[]; isLoose: boolean };

/** Names what is missing. Call it after any pass over the containers, which keeps the names. */
export type NameImports = (mayReread: boolean) => Promise<ImportFacts>;

/** How many missing packages are named. */
export const MOST_NAMED = 20;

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
  const own = await readHeaders(view.mounts);
  if (typeof own === 'string') return () => Promise.resolve({ unknown: own });
  const others: PackageSource[] = [];
  for (const base of bases.filter((one) => !holdsNoPackage(one))) {
    const sources = await readHeaders(base.mounts.filter(({ path }) => counts(path)));
    if (typeof sources === 'string') return () => Promise.resolve({ unknown: `in the base, ${sources}` });
    others.push(...sources);
  }

  const missing = findMissingImports(own, others);
  const named = missing.slice(0, MOST_NAMED);
  expectImportNames(named);
  return async (mayReread) => ({
    packages: own.reduce((sum, { header }) => sum + header.packageIds.length / 8, 0),
    missing: missing.length,
    mostNeeded: await nameImports(named, mayReread),
    isLoose: false,
  });
}

/** Such a base has no header to read, and it is certain that it satisfies no import. */
function holdsNoPackage(view: FileView): boolean {
  return view.isComplete && !view.files.some(({ path }) => /\.(?:uasset|umap)$/i.test(path));
}

/** @returns all headers, or why they cannot all be had */
async function readHeaders(mounts: readonly Mount[]): Promise<PackageSource[] | string> {
  const sources: PackageSource[] = [];
  for (const { path, container } of mounts) {
    if (/\.pak$/i.test(path) || /^global\.\w+$/i.test(nameOf(path))) continue;
    if (!(container instanceof IoStore)) return `${nameOf(path)} cannot be read`;
    const header = await container.header();
    if (header instanceof PackagingError)
      return `the header of ${nameOf(path)} cannot be read: ${header.message}`;
    if (header !== undefined) sources.push({ store: container, header });
    else if (container.entries.some(({ id }) => container.toc.isOfType(id, 'package'))) {
      return `${nameOf(path)} has no container header`;
    }
  }
  return sources.length > 0
    ? sources
    : 'there is no sound loose asset, and no IoStore container that holds packages';
}
