// The public API of @carla/archiver. Generated: see docs/releasing.md.

import { VerdictOptions, TaskOptions, ArchiveReport } from '@carla/report';

declare module '@carla/archiver' {
  export { ArchiveOptions };
  export { archive };
}

/**
 * Writes a package folder as a `.tar.gz` or `.zip`, laid out as CARLA would: a UE4 tree with no top folder, anything
 * else under the folder's name. A `.tar.gz` carries an index, which other tools pass over. The same files give the same
 * bytes, and `out` appears only when complete.
 *
 * @throws {PackagingError} `exists` when `out` is there and `force` is not set, `usage` when `out` lies in the
 * folder, `io` when a file changes while it is read
 */
declare function archive(dir: string, options: ArchiveOptions): Promise<ArchiveReport>;

/** Options of {@link archive}. */
interface ArchiveOptions extends VerdictOptions, TaskOptions {
  /** The `.tar.gz` or `.zip` to write, outside the folder. Missing folders above it are created. */
  out: string;
  /** Replace `out` if it exists. */
  force?: boolean;
  /** Replace a link that leads out of the package by what it leads to. Without this, such a link is refused. */
  followLinks?: boolean;
  /** The most threads that compress. It never changes the bytes written. Default: one per core. */
  threads?: number;
}
