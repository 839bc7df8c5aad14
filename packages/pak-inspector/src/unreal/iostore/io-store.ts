import { PackagingError } from '@carla/report';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { attempt, unsupported } from '../../io/faults.js';
import { free } from '../../io/free.js';
import { KiB, withinLimit } from '../../io/limits.js';
import { decrypt, keyNeeded, keyRejected } from '../aes.js';
import { decoderNeeded, unknownMethods } from '../codecs.js';
import type {
  Access,
  Container,
  ContainerEntry,
  Problem,
  StoredHash,
  Verifying,
  VerifyJob,
} from '../container.js';
import { ChunkReader, type Partitions } from './chunk-reader.js';
import { readContainerHeader, type ContainerHeader } from './container-header.js';
import { readDirectoryIndex } from './directory-index.js';
import { measureExtents, type Extents } from './extents.js';
import { storedRange } from './partition-scan.js';
import { shortfallProblems } from './problems.js';
import { readTocHeader, TOC_HEADER_SIZE, TOC_MAGIC, TocFlag, TocVersion } from './toc-header.js';
import { Toc } from './toc.js';
import { verifyIoStore } from './verify.js';

// How much of a chunk an archive keeps in memory by default. All but the largest package headers fit in it.
const PACKAGE_HEADER_REACH = 512 * KiB;

/** Finds a file beside the `.utoc`. */
export type FindSibling = (name: string) => ByteSource | undefined;

/**
 * Opens a `.utoc`, reading nothing of its `.ucas` files.
 *
 * @param stem the file's name without `.utoc`
 */
export async function openIoStore(
  source: ByteSource,
  stem: string,
  find: FindSibling,
  access: Access,
): Promise<IoStore> {
  const start = await readRange(source, 0, Math.min(source.size, TOC_HEADER_SIZE));
  const version = start.toString('latin1', 0, 16) === TOC_MAGIC ? (start[16] ?? 1) : 1;
  const unknownVersion =
    version < 1 || version > TocVersion.Newest
      ? unsupported(`.utoc version ${version} is unknown (1 to ${TocVersion.Newest} are supported)`)
      : undefined;

  const toc = await attempt(async () => {
    const header = readTocHeader(start);
    return new Toc(header, await readRange(source, 0, withinLimit(source.size, 'bytes of index')));
  });
  if (toc instanceof PackagingError) throw unknownVersion ?? toc;
  const extents = measureExtents(toc);
  const listing = await attempt(() => listEntries(toc, access.key));
  return listing instanceof PackagingError
    ? new IoStore(toc, extents, [], unknownVersion ?? listing, stem, find, access)
    : new IoStore(toc, extents, listing, unknownVersion, stem, find, access);
}

/** A `.utoc` with its `.ucas` files. */
export class IoStore implements Container {
  readonly format = 'iostore';
  readonly version: number;
  readonly deleted = [];
  readonly problems: readonly Problem[];
  readonly partitions: Partitions;
  readonly headerChunk: number | undefined;
  readonly reader: ChunkReader;
  private cachedHeaderBytes: Promise<Buffer | PackagingError> | undefined;
  private cachedHeader: Promise<ContainerHeader | PackagingError> | undefined;

  constructor(
    readonly toc: Toc,
    readonly extents: Extents,
    readonly entries: readonly ContainerEntry[],
    readonly unlisted: PackagingError | undefined,
    private readonly stem: string,
    find: FindSibling,
    readonly access: Access,
  ) {
    this.version = toc.header.version;
    this.partitions = extents.ends.map((_, partition) => find(this.partitionName(partition)));
    this.reader = new ChunkReader(toc, this.partitions, access);
    for (let chunk = 0; chunk < toc.header.chunkCount && this.headerChunk === undefined; chunk++) {
      if (toc.isOfType(chunk, 'header')) this.headerChunk = chunk;
    }
    const unknownFlags = toc.header.flags & ~TocFlag.All;
    const flagProblem: Problem = {
      severity: 'suspect',
      message: `container flag 0x${unknownFlags.toString(16)} is unknown`,
    };
    this.problems = [
      ...shortfallProblems(this),
      ...(unknownFlags === 0 ? [] : [flagProblem]),
      ...unknownMethods(extents.methods, access.decoder),
    ];
  }

  get isLocked(): boolean {
    return this.toc.isEncrypted && this.access.key === undefined;
  }

  get isNameless(): boolean {
    return this.toc.directory.length === 0 && this.version >= 1 && this.version <= TocVersion.Newest;
  }

  locate(chunk: number): [number, number] {
    const { size, firstBlock } = this.toc.span(chunk);
    if (size === 0) return [0, 0];
    const { partition, offset } = this.toc.block(firstBlock);
    return [partition, offset];
  }

  obstacle(chunk: number): PackagingError | undefined {
    if (this.isLocked) return keyNeeded();
    const method = this.reader.undecodable(chunk);
    return method === undefined ? undefined : decoderNeeded(method);
  }

  storedHash(chunk: number): Promise<StoredHash> {
    // UE4 also stores a hash of the content, but the file does not name its algorithm.
    return Promise.resolve({
      algorithm: this.toc.engine === 'ue5' ? 'blake3' : 'packed',
      digest: this.toc.hash(chunk),
    });
  }

  read(chunk: number): AsyncGenerator<Buffer> {
    return this.reader.read(chunk);
  }

  expect(chunk: number, length = PACKAGE_HEADER_REACH): void {
    const [start, end] = storedRange(this.toc, chunk);
    this.partitions[this.locate(chunk)[0]]?.expect?.(start, Math.min(length, end - start));
  }

  verify(job: VerifyJob): Promise<Verifying> {
    return verifyIoStore(this, job);
  }

  /** The container header chunk, checked against its hash; undefined when there is none. */
  async headerBytes(): Promise<Buffer | PackagingError | undefined> {
    const chunk = this.headerChunk;
    if (chunk === undefined) return undefined;
    // Under a wrong key the header would look damaged.
    if (this.unlisted?.code === 'encrypted') return this.unlisted;
    return (this.cachedHeaderBytes ??= attempt(async () => {
      const bytes = Buffer.allocUnsafeSlow(withinLimit(this.toc.span(chunk).size, 'bytes of index'));
      // The blocks are read through one shared buffer. A buffer for each would double the memory.
      const reader = new ChunkReader(this.toc, this.partitions, this.access, storedRange(this.toc, chunk)[1]);
      let filled = 0;
      try {
        for await (const piece of reader.read(chunk)) filled += piece.copy(bytes, filled);
      } finally {
        await reader.settle();
      }
      return bytes;
    }));
  }

  async header(): Promise<ContainerHeader | PackagingError | undefined> {
    const bytes = await this.headerBytes();
    if (bytes === undefined || bytes instanceof PackagingError) return bytes;
    return (this.cachedHeader ??= attempt(() => readContainerHeader(bytes, this.toc)));
  }

  /** Frees the container header. No part of it may still be in use. It is read again if it is asked for later. */
  async forgetHeader(): Promise<void> {
    const bytes = await this.cachedHeaderBytes;
    this.cachedHeaderBytes = this.cachedHeader = undefined;
    if (bytes instanceof Buffer) free(bytes);
  }

  /** The chunks that have no name, less the container header, which only describes the others. */
  *unnamedChunks(): Generator<number> {
    const isListed = new Uint8Array(this.toc.header.chunkCount);
    for (const { id } of this.entries) isListed[id] = 1;
    for (let chunk = 0; chunk < isListed.length; chunk++)
      if (isListed[chunk] === 0 && chunk !== this.headerChunk) yield chunk;
  }

  unnamedHashes(): string[] {
    return Array.from(this.unnamedChunks(), (chunk) => this.toc.hash(chunk));
  }

  partitionName(partition: number): string {
    return `${this.stem}${partition === 0 ? '' : `_s${partition}`}.ucas`;
  }

  nameOf(chunk: number): string {
    return this.entries.find(({ id }) => id === chunk)?.path ?? `chunk ${chunk}`;
  }
}

async function listEntries(toc: Toc, key: Buffer | undefined): Promise<ContainerEntry[]> {
  if (toc.directory.length === 0) {
    for (let chunk = 0; chunk < toc.header.chunkCount; chunk++) {
      if (!toc.isOfType(chunk, 'package')) continue;
      throw unsupported(
        'it has no directory index, so its files have no names',
        'Repack it with a directory index.',
      );
    }
    return [];
  }
  if (!toc.isEncrypted) return readDirectoryIndex(toc.directory, toc);
  const plain = decrypt(toc.directory, key, toc.iv());
  const entries = await attempt(() => readDirectoryIndex(plain, toc));
  if (entries instanceof PackagingError) throw keyRejected('its directory index');
  return entries;
}
