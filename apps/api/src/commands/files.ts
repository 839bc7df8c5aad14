import type * as archiver from '@carla/archiver';
import type * as inspector from '@carla/pak-inspector';
import type { ArchiveReport, DiffReport, ExtractReport, ListReport } from '@carla/report';
import { absolute, command, type CommandOptions } from '../context.js';
import { withDecoder } from '../decoder.js';

/** Options of {@link list}. */
export interface ListOptions extends CommandOptions, inspector.ListOptions {}

/** Options of {@link extract}. */
export interface ExtractOptions extends CommandOptions, inspector.ExtractOptions {}

/** Options of {@link diff}. */
export interface DiffOptions extends CommandOptions, inspector.DiffOptions {}

/** Options of {@link archive}. */
export interface ArchiveOptions extends CommandOptions, archiver.ArchiveOptions {}

/** The files of a package, those inside its containers included. */
export function list(path: string, options: ListOptions = {}): Promise<ListReport> {
  return read(options, (library, decoder) => library.list(absolute(path, options), { ...options, decoder }));
}

/** Writes files of a package, those inside its containers included, below `out`. */
export function extract(path: string, options: ExtractOptions): Promise<ExtractReport> {
  return read(options, (library, decoder) =>
    library.extract(absolute(path, options), { ...options, out: absolute(options.out, options), decoder }),
  );
}

/** What differs between two packages. */
export function diff(before: string, after: string, options: DiffOptions = {}): Promise<DiffReport> {
  return read(options, (library, decoder) =>
    library.diff(absolute(before, options), absolute(after, options), { ...options, decoder }),
  );
}

/** Writes a package folder as a `.tar.gz`, on all cores, laid out as CARLA would. */
export function archive(folder: string, options: ArchiveOptions): Promise<ArchiveReport> {
  return command(options, async () => {
    const library = await import('@carla/archiver');
    return library.archive(absolute(folder, options), { ...options, out: absolute(options.out, options) });
  });
}

function read<T>(
  options: CommandOptions & { decoder?: inspector.Decoder },
  job: (library: typeof inspector, decoder: inspector.Decoder | undefined) => Promise<T>,
): Promise<T> {
  return command(options, () =>
    withDecoder(options, async (decoder) => job(await import('@carla/pak-inspector'), decoder)),
  );
}
