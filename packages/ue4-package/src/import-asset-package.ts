import { importAddOns } from '@carla/add-ons';
import type { ImportReport, TaskOptions, VerdictOptions } from '@carla/report';

/** Options of {@link importAssetPackage}. */
export interface ImportOptions extends VerdictOptions, TaskOptions {
  /** Also replace files of the release that are as new as the archive's, or newer. */
  force?: boolean;
}

/**
 * Installs a UE4 asset package (`.tar.gz`, `.tar` or `.zip`) into an extracted release, or into the folder
 * above its `LinuxNoEditor`. Everything is checked first: unless the report is `ok`, the release is as it was.
 * As with `ImportAssets.sh`, a file replaces only an older one, unless `force` is set.
 *
 * This is `importAddOns` of `@carla/add-ons` for one archive. That package also has a dry run, and removes.
 *
 * @throws {PackagingError} `unknown-input` when either path is of no known kind
 */
export function importAssetPackage(
  archive: string,
  release: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return importAddOns(archive, release, options);
}
