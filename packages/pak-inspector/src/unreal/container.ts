import type { Progress } from '@carla/kit';
import type { Depth, PackagingError } from '@carla/report';
import type { Decoder } from './codecs.js';
import type { HashThreads } from './hash-threads.js';
import type { Problem } from './problem.js';

/** The key and the decoder that reading a container may need. */
export interface Access {
  key: Buffer | undefined;
  decoder: Decoder | undefined;
}

/** A named file in a container. */
export interface ContainerEntry {
  /** Mount point and name, less any leading `../`. */
  path: string;
  /** Decoded size. */
  size: number;
  /** The number by which the container's methods find this entry. */
  id: number;
}

export type { Problem };

/** The result of checking one container. */
export interface Verification {
  /** The depth that was completed. */
  depth: Depth;
  problems: Problem[];
  /** Entries or chunks whose hash matched. */
  hashed: number;
  /** How many chunks could not be decoded for hashing, by compression method. */
  undecoded: Map<string, number>;
  /** Whether the lack of a key cut the check short. */
  needsKey: boolean;
}

/** What the checks of a package's containers share. */
export interface VerifyJob {
  depth: Depth;
  progress: Progress;
  threads: HashThreads;
}

/** A verification in progress. The caller chooses the order of the data files, so that an archive is read only once. */
export interface Verifying {
  checkDataFile(number: number): Promise<void>;
  finish(): Verification;
}

/** A hash that a container holds for an entry. */
export interface StoredHash {
  /** `packed` is a hash of compressed or encrypted bytes, which can only prove two entries equal. */
  algorithm: 'blake3' | 'sha1' | 'packed';
  /** 20 bytes, in hex. */
  digest: string;
}

/** A `.pak`, or a `.utoc` with its `.ucas` files. */
export interface Container {
  readonly format: 'pak' | 'iostore';
  readonly version: number;
  readonly entries: readonly ContainerEntry[];
  /** Paths that this container hides in those of lower priority. */
  readonly deleted: readonly string[];
  /** Why `entries` is not the whole list, when it is not. */
  readonly unlisted: PackagingError | undefined;
  /** Whether it was written without names, which does not make it unsound. */
  readonly isNameless: boolean;
  /** What was noticed on opening. */
  readonly problems: readonly Problem[];
  /** Where an entry's bytes start: the number of the data file and the offset in it. */
  locate(id: number): [file: number, offset: number];
  /** Why an entry cannot be decoded with the key and decoder at hand. */
  obstacle(id: number): PackagingError | undefined;
  storedHash(id: number): Promise<StoredHash | undefined>;
  /** Decoded content. Its hash is checked at the end, so an error can follow the last piece. */
  read(id: number): AsyncGenerator<Buffer>;
  /**
   * Announces that the first `length` stored bytes of an entry will be read, so that a pass over an archive keeps them
   * in memory.
   */
  expect(id: number, length?: number): void;
  verify(job: VerifyJob): Promise<Verifying>;
}

/** The path of an entry, as the engine sees it from the package's root. */
export function mountedPath(mountPoint: string, name: string): string {
  const separator = mountPoint === '' || mountPoint.endsWith('/') ? '' : '/';
  return `${mountPoint}${separator}${name}`.replace(/^(?:\.{0,2}\/)+/, '');
}

/**
 * Creates an entry with two empty fields, which the file view fills in. That saves a second object for each of up to a
 * million files.
 */
export function createEntry(path: string, size: number, id: number): ContainerEntry {
  const entry = { path, size, id, mount: undefined, container: undefined };
  return entry;
}

/** A verification that has found nothing yet. */
export function emptyVerification(depth: Depth): Verification {
  return { depth, problems: [], hashed: 0, undecoded: new Map(), needsKey: false };
}

/** Wraps a finished result as a verification that needs no data file. */
export function settled(result: Verification): Verifying {
  return { checkDataFile: () => Promise.resolve(), finish: () => result };
}

/**
 * The priority with which the engine mounts a container of this name. The higher one wins, and a container that is no
 * patch has 0.
 */
export function patchPriority(fileName: string): number {
  const patch = /(?:_(\d+))?_P(?:_s\d+)?\.\w+$/i.exec(fileName);
  return patch === null ? 0 : 1 + Number(patch[1] ?? 0);
}
