import type * as inspector from '@carla/pak-inspector';
import type { InstallReport } from '@carla/report';
import { absolute, pathOrUrl, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link install}. */
export interface InstallOptions extends CommandOptions, inspector.InstallOptions {}

/** Fetches a release from a path or URL, proves it, and unpacks it as a new folder, whole or not at all. */
export function install(
  source: string,
  folder: string,
  options: InstallOptions = {},
): Promise<InstallReport> {
  return withInspector(options, (library, decoder) =>
    library.install(pathOrUrl(source, options), absolute(folder, options), { ...options, decoder }),
  );
}
