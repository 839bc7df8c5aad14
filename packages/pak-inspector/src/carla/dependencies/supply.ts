import { packagePathOf } from '@carla/rules';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE } from '../cooked-assets.js';

/** The files in which an asset may be found. */
export interface Supply {
  own: readonly PackageFile[];
  /** Those of the base, and of the add-ons that go in with this one. */
  inherited: readonly PackageFile[];
  /** The name of the content pack that is inspected on its own. */
  pack: string | undefined;
}

// Packages that exist only while the engine runs.
export const NEVER_A_FILE = /^\/(?:Script\/|Temp\/|Memory\/|Engine\/Transient$)/i;

/**
 * The form in which package paths are compared. A plug-in's folder need not bear the name that it is mounted under,
 * so all plug-ins count as one.
 */
export function keyOf(packagePath: string): string {
  return packagePath.toLowerCase().replace(/^\/(?!game\/|engine\/)[^/]+/, '');
}

/** The headers among these files, by {@link keyOf} their package paths. */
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
