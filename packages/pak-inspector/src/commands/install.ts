import { withTypedErrors, type InstallReport } from '@carla/report';
import type { InstallOptions } from './install-release.js';

export type { InstallOptions };

/**
 * Fetches the archive of a release from a path or URL, proves it as `inspect` does, and unpacks it, less any single
 * top folder, as the new folder `folder`. The folder appears whole, and only when the verdict is `ok`.
 *
 * @throws {PackagingError} `exists` when the folder does; `io` when the disk is too small or the download fails
 */
export function install(
  source: string,
  folder: string,
  options: InstallOptions = {},
): Promise<InstallReport> {
  // Its code is loaded late because it is slow to load, and no other command needs it.
  return withTypedErrors(options.signal, async () =>
    (await import('./install-release.js')).installRelease(source, folder, options),
  );
}
