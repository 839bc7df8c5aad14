import type { Finding } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import type { Digests } from './digests.js';

/** A file of a folder or a member of an archive. */
export interface StoredFile {
  /** From the store's root, with forward slashes. */
  path: string;
  /** What the store takes to find it, which stays the same when `path` is made relative to a package. */
  storedPath: string;
  size: number;
  /** Undefined where permissions are not kept, as in a zip made on Windows. */
  mode: number | undefined;
  modifiedMs: number;
  /** Files are cheapest to read in ascending position. Links to one file share its position. */
  position: number;
}

/** A folder or an archive, as a list of files that can be read. */
export interface Store {
  kind: 'folder' | 'archive';
  files: StoredFile[];
  folders: string[];
  /** An archive's symbolic links, with their targets as written. One that leads to a file is in `files` too. */
  links: ReadonlyMap<string, string>;
  /** An archive's devices and pipes. */
  special: string[];
  /** Files that an archive holds more than once. The last counts. */
  repeated: string[];
  /** Faults of the archive, or of the folder's links. */
  findings: Finding[];
  /** Whether the list is incomplete or the content cannot be trusted. */
  isBroken: boolean;
  digests: Digests;
  /** The caller releases the source. */
  open(file: StoredFile): ByteSource;
  close(): Promise<void>;
}

/** How many of a member's last bytes to keep while an archive streams past. */
export type TailPolicy = (path: string, size: number) => number;

export function byPosition(a: StoredFile, b: StoredFile): number {
  return a.position - b.position;
}
