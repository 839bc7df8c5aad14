import type { Finding, TaskOptions } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import type { Digests } from './digests.js';
import type { TailPolicy } from './tails.js';

/** A file of a folder or a member of an archive. */
export interface StoredFile {
  /** The path from the store's root, with forward slashes. */
  path: string;
  /** The path by which the store finds the file. It stays the same when `path` is made relative to a package. */
  storedPath: string;
  size: number;
  /** Undefined where permissions are not kept, as in a zip made on Windows. */
  mode: number | undefined;
  modifiedMs: number;
  /** Files are cheapest to read in ascending position. Links to one file share its position. */
  position: number;
}

/** The mode and time of a file or folder. */
export type Stamp = Pick<StoredFile, 'mode' | 'modifiedMs'>;

/** A folder's symbolic link to something outside it, which was not followed. A folder's paths end in a slash. */
export interface UnfollowedLink extends Pick<StoredFile, 'path' | 'storedPath'> {
  /** Whether a check needs what lies behind it. It is set once the package is recognised. */
  isNeeded: boolean;
}

/** A folder or an archive, as a list of files that can be read. */
export interface Store {
  kind: 'folder' | 'archive';
  files: StoredFile[];
  folders: string[];
  /** The mode and time of each folder that an archive lists. */
  folderStamps?: ReadonlyMap<string, Stamp>;
  /** An archive's symbolic links, with their targets as written. What they lead to is in `files` under their names too. */
  links: ReadonlyMap<string, string>;
  unfollowed: UnfollowedLink[];
  /** An archive's members that were passed over: devices, pipes, and names that are not UTF-8. */
  special: string[];
  /** Files that an archive holds more than once. The last counts. */
  repeated: string[];
  /** Faults of the archive, or of the folder's links. */
  findings: Finding[];
  /** What a report has to say of how it was read. */
  notes: string[];
  /** Whether the list is incomplete or the content cannot be trusted. */
  isBroken: boolean;
  digests: Digests;
  /** An archive's own file. Its time is NaN when a server does not say. */
  archive?: { size: number; modifiedMs: number };
  /** The SHA-256 of the archive file itself, in hex. */
  sha256?(): Promise<string>;
  /** The caller releases the source. */
  open(file: StoredFile): ByteSource;
  /** Frees the resources that a later read can acquire again. */
  close(): Promise<void>;
  /** Frees the rest, such as a download. Nothing can be read afterwards. */
  dispose?: () => Promise<void>;
}

/** What the reader of one archive format finds. */
export type ArchiveContent = Omit<Store, 'digests' | 'sha256'>;

/** What the reader of one archive format is given. The file stays the caller's to release. */
export interface ArchiveReading {
  file: ByteSource;
  name: string;
  digests: Digests;
  tailOf: TailPolicy;
  /** Whether an index may stand in for reading the archive. */
  isPartial: boolean;
  task: TaskOptions;
}

/** A listing that was taken from an archive's index. It does not claim that the archive is sound. */
export function listedFromIndex<Listing extends Pick<Store, 'findings' | 'notes'>>(
  listing: Listing,
  name: string,
): Listing {
  return {
    ...listing,
    findings: listing.findings.filter(({ status }) => status !== 'pass'),
    notes: [
      `${name} was opened through its index, and only the parts that were needed were checked. The rest was not read; inspect checks all of it.`,
    ],
  };
}

export function byPosition(a: StoredFile, b: StoredFile): number {
  return a.position - b.position;
}
