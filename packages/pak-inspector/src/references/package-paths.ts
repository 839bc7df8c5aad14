import { extname } from 'node:path/posix';
import { packagePathOf } from '@carla/rules';
import type { PackageFacts } from '../carla/facts.js';
import type { PackageFile } from '../view/package-file.js';

/** Whether a file is an asset's `.uasset` or `.umap`. An `.o.uasset` only holds its optional objects. */
export function isHeaderFile(path: string): boolean {
  return /(?<!\.o)\.u(?:asset|map)$/i.test(path);
}

/** Whether a file is an asset's header, or holds more of that asset. */
export function isAssetFile(path: string): boolean {
  return /\.(?:uasset|umap|uexp|ubulk|uptnl)$/i.test(path);
}

/** The root of the package paths of a content pack that is opened on its own. */
export function packNameOf({ kind, packs }: PackageFacts): string | undefined {
  return kind === 'content-pack' ? packs[0]?.name : undefined;
}

/**
 * Makes a function that finds a file by its package path and extension, in any letter case. Without an extension, it
 * finds the asset's header.
 */
export function findByPackagePath(facts: PackageFacts): (path: string) => PackageFile | undefined {
  const pack = packNameOf(facts);
  const files = new Map<string, PackageFile>();
  for (const file of facts.files) {
    const stem = packagePathOf(file.path, pack)?.toLowerCase();
    if (stem !== undefined) files.set(stem + extname(file.path).toLowerCase(), file);
  }
  return (path) =>
    ['', '.uasset', '.umap'].map((ending) => files.get(path.toLowerCase() + ending)).find(Boolean);
}
