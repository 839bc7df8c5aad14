import type * as archiver from '@carla/archiver';
import type * as inspector from '@carla/pak-inspector';
import type { ArchiveReport, ExtractReport, ListReport } from '@carla/report';
import { absolute, command, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link list}. */
export interface ListOptions extends CommandOptions, inspector.ListOptions {}

/** Options of {@link extract}. */
export interface ExtractOptions extends CommandOptions, inspector.ExtractOptions {}

/** Options of {@link archive}. */
export interface ArchiveOptions extends CommandOptions, archiver.ArchiveOptions {}

/** The files of a package, those inside its containers included. */
export function list(path: string, options: ListOptions = {}): Promise<ListReport> {
  return withInspector(options, (library, decoder) =>
    library.list(absolute(path, options), { ...options, decoder }),
  );
}

/** Writes files of a package, those inside its containers included, below `out`. */
export function extract(path: string, options: ExtractOptions): Promise<ExtractReport> {
  return withInspector(options, (library, decoder) =>
    library.extract(absolute(path, options), { ...options, out: absolute(options.out, options), decoder }),
  );
}

/** Writes a package folder as a `.tar.gz`, on all cores, laid out as CARLA would. */
export function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport> {
  return command(options, async () => {
    const library = await import('@carla/archiver');
    return library.archive(absolute(folder, options), { ...options, out: absolute(options.out, options) });
  });
}
