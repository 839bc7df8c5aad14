import { PackagingError } from '@carla/report';
import { nameOf } from '../io/paths.js';
import {
  findMissingImports,
  nameImports,
  type NamedImport,
  type PackageSource,
} from '../unreal/iostore/imports.js';
import { IoStore } from '../unreal/iostore/io-store.js';
import type { FileView } from './file-view.js';

/** What the container headers say about imports. */
export type ImportFacts =
  { unknown: string } | { packages: number; missing: number; mostNeeded: NamedImport[] };

const NAMED = 20;

/**
 * Finds the packages that a view imports and that neither it nor `base` holds.
 *
 * @param mayReread whether an archive may be inflated again to read names
 */
export async function gatherImports(
  view: FileView,
  base: FileView | undefined,
  mayReread: boolean,
): Promise<ImportFacts> {
  const own = await readHeaders(view);
  if (typeof own === 'string') return { unknown: own };
  const others = base === undefined || holdsNoPackage(base) ? [] : await readHeaders(base);
  if (typeof others === 'string') return { unknown: `in the base, ${others}` };

  const missing = findMissingImports(own, others);
  return {
    packages: own.reduce((sum, { header }) => sum + header.packageIds.length / 8, 0),
    missing: missing.length,
    mostNeeded: await nameImports(missing.slice(0, NAMED), mayReread),
  };
}

/** Such a base has no header to read, and it is certain that it satisfies no import. */
function holdsNoPackage(view: FileView): boolean {
  return view.isComplete && !view.files.some(({ path }) => /\.(?:uasset|umap)$/i.test(path));
}

/** @returns all headers, or why they cannot all be had */
async function readHeaders(view: FileView): Promise<PackageSource[] | string> {
  const sources: PackageSource[] = [];
  for (const { path, container } of view.mounts) {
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
    : 'only IoStore containers record imports, and there is none that holds packages';
}
