import type { ImportReport } from '@carla/report';
import { absolute, command, type CommandOptions } from '../context.js';

/** Options of {@link importPackage}. */
export interface ImportOptions extends CommandOptions {
  /** Also replace files that are newer in the release. */
  force?: boolean;
}

/** UE4: installs an asset package into an extracted release. This is the `import` command. */
export function importPackage(
  archive: string,
  release: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  return command(options, async () => {
    const { importAssetPackage } = await import('@carla/ue4-package');
    return importAssetPackage(absolute(archive, options), absolute(release, options), options);
  });
}
