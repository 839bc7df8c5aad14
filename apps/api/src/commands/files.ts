import type { ArchivePackageOptions } from '@carla/build-runner';
import type * as inspector from '@carla/pak-inspector';
import type { ArchiveReport, ExtractReport, ListReport } from '@carla/report';
import { absolute, command, pathOrUrl, type CheckoutOptions, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';
import { choosePackage } from '../newest-package.js';

/** Options of {@link list}. */
export interface ListOptions extends CheckoutOptions, inspector.ListOptions {}

/** Options of {@link extract}. */
export interface ExtractOptions extends CommandOptions, inspector.ExtractOptions {}

/** Options of {@link archive}. */
export interface ArchiveOptions extends CommandOptions, ArchivePackageOptions {}

/** The files of a package, those inside its containers included. Without a path: `PKG`, else the checkout's newest. */
export function list(path?: string, options: ListOptions = {}): Promise<ListReport> {
  return command(options, async () => {
    const chosen = await choosePackage(path, options, false);
    const report = await withInspector(options, (library, decoder) =>
      library.list(chosen.path, { ...options, decoder }),
    );
    report.notes.unshift(...chosen.notes);
    return report;
  });
}

/** Writes files of a package, those inside its containers included, below `out`. */
export function extract(path: string, options: ExtractOptions): Promise<ExtractReport> {
  return command(options, () => {
    const [from, out] = [
      pathOrUrl(path, options),
      options.write ? options.out : absolute(options.out, options),
    ];
    return withInspector(options, (library, decoder) => library.extract(from, { ...options, out, decoder }));
  });
}

/** Writes a package folder as a `.tar.gz` or `.zip`, laid out as CARLA would, with its checksum file and receipt. */
export function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport> {
  return command(options, async () => {
    const { archivePackage } = await import('@carla/build-runner');
    const [from, out] = [absolute(folder, options), absolute(options.out, options)];
    return withInspector(options, (_, decoder) => archivePackage(from, { ...options, out, decoder }));
  });
}
