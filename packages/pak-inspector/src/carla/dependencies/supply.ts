import { packagePathOf } from '@carla/rules';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';

/** The files in which an asset may be found. */
export interface Supply {
  own: readonly PackageFile[];
  /** The files of the base, and of the add-ons that are installed together with this one. */
  inherited: readonly PackageFile[];
  /** The name of the content pack that is inspected on its own. */
  pack: string | undefined;
}

// Packages that exist only while the engine runs.
export const NEVER_A_FILE = /^\/(?:Script\/|Temp\/|Memory\/|Engine\/Transient$)/i;

/**
 * Normalises a package path for comparison. A plug-in can be mounted under a name that differs from its folder's, so
 * all plug-ins are treated as one.
 */
export function keyOf(packagePath: string): string {
  return packagePath.toLowerCase().replace(/^\/(?!game\/|engine\/)[^/]+/, '');
}

/** Indexes the asset headers among these files by the {@link keyOf} of their package paths. */
export function indexAssets(
  files: Iterable<PackageFile>,
  pack: string | undefined,
  isWanted: (key: string) => boolean = () => true,
): Map<string, PackageFile> {
  const index = new Map<string, PackageFile>();
  for (const file of files) {
    const packagePath = ASSET_FILE.test(file.path) ? packagePathOf(file.path, pack) : undefined;
    const key = packagePath && keyOf(packagePath);
    if (key !== undefined && isWanted(key)) index.set(key, file);
  }
  return index;
}
