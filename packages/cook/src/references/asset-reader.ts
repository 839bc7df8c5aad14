import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isSystemError } from '@carla/report';
import {
  ASSET_PROBE_SIZE,
  AssetError,
  assetHeaderSize,
  isNewerThanEngine,
  readAssetHeader,
  readAssetVersion,
  type AssetFault,
  type AssetHeader,
  type AssetVersion,
} from '@carla/unreal-assets';
import type { ContentSource } from './mounts.js';

/** What is wrong with a file. */
export interface Flaw {
  kind: AssetFault | 'newer-than-engine' | 'no-end-tag' | 'cooked' | 'unreadable';
  /** Completes a sentence that starts with the asset's name: `is a Git LFS pointer`. */
  predicate: string;
}

/** An uncooked asset. It has a header whenever that could be read, even if it also has a flaw. */
export interface SourceAsset {
  size: number;
  header?: AssetHeader;
  flaw?: Flaw;
}

const END_TAG = 0x9e2a83c1;
const END_TAG_SIZE = 4;
/** A version newer than any that the reader knows. */
const FUTURE: AssetVersion = { legacy: -Infinity, ue4: 0, ue5: 0, fortniteMain: null };

/**
 * Reads an editor's files. It is synchronous and has one buffer, which makes it several times faster on small
 * files, so a header's methods are good only until the next read.
 */
export class AssetReader {
  readonly #engine: string;
  readonly #buffer = Buffer.allocUnsafe(ASSET_PROBE_SIZE);
  readonly #tail = Buffer.allocUnsafe(END_TAG_SIZE);

  constructor({ engine }: Pick<ContentSource, 'engine'>) {
    this.#engine = engine?.version ? `${engine.version.major}.${engine.version.minor}` : '';
  }

  read(file: string): SourceAsset {
    let size = 0;
    try {
      return this.#open(file, (descriptor, first) => {
        size = first.length < ASSET_PROBE_SIZE ? first.length : fstatSync(descriptor).size;
        const header = readAssetHeader(size === first.length ? first : wholeHeader(descriptor, first, size));
        return { size, header, flaw: this.#judge(header, size, () => this.#endTag(descriptor, first, size)) };
      });
    } catch (error) {
      return { size, flaw: this.flawOf(error) };
    }
  }

  /** Reads only the version numbers. */
  isNewerThanEngine(file: string): boolean {
    try {
      return this.#open(file, (_, first) => this.#ageFlaw(readAssetVersion(first)) !== undefined);
    } catch (error) {
      return this.flawOf(error).kind === 'newer-than-engine';
    }
  }

  /** The flaw that an error shows in a file. Any other error is thrown again. */
  flawOf(error: unknown): Flaw {
    if (error instanceof AssetError) {
      const newer = error.fault === 'too-new' ? this.#ageFlaw(FUTURE) : undefined;
      return newer ?? { kind: error.fault, predicate: error.predicate };
    }
    if (isSystemError(error)) return { kind: 'unreadable', predicate: `cannot be read (${error.code})` };
    throw error;
  }

  #judge(header: AssetHeader, size: number, endTag: () => number): Flaw | undefined {
    const newer = this.#ageFlaw(header.version);
    if (newer) return newer;
    if (header.cooked)
      return { kind: 'cooked', predicate: 'is already cooked, and the editor needs its source' };
    if (size < header.fileSize - END_TAG_SIZE) {
      return {
        kind: 'truncated',
        predicate: `is cut short: it has ${size} of at least ${header.fileSize} bytes`,
      };
    }
    // A texture's or mesh's source data comes last, and the header does not say how long it is.
    if (endTag() === END_TAG) return undefined;
    return { kind: 'no-end-tag', predicate: 'does not end as a package does, so it may be cut short' };
  }

  #ageFlaw(version: AssetVersion): Flaw | undefined {
    if (!isNewerThanEngine(version, this.#engine)) return undefined;
    return { kind: 'newer-than-engine', predicate: `was saved by a newer engine than this ${this.#engine}` };
  }

  #endTag(descriptor: number, first: Buffer, size: number): number {
    if (size === first.length) return first.readUInt32LE(size - END_TAG_SIZE);
    readSync(descriptor, this.#tail, 0, END_TAG_SIZE, size - END_TAG_SIZE);
    return this.#tail.readUInt32LE();
  }

  #open<T>(file: string, use: (descriptor: number, first: Buffer) => T): T {
    const descriptor = openSync(file, 'r');
    try {
      return use(
        descriptor,
        this.#buffer.subarray(0, readSync(descriptor, this.#buffer, 0, ASSET_PROBE_SIZE, 0)),
      );
    } finally {
      closeSync(descriptor);
    }
  }
}

function wholeHeader(descriptor: number, first: Buffer, fileSize: number): Buffer {
  const size = assetHeaderSize(first, fileSize);
  if (size <= first.length) return first;
  const bytes = Buffer.allocUnsafe(size);
  const start = first.copy(bytes);
  return bytes.subarray(0, start + readSync(descriptor, bytes, start, size - start, start));
}
