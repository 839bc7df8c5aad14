import { u24, u32, u40BigEndian, u8 } from '@carla/kit';
import { ByteReader } from '../../io/byte-reader.js';
import { damaged } from '../../io/faults.js';
import { free } from '../../io/free.js';
import { IV_SIZE } from '../aes.js';
import { readMethodNames, type Method } from '../codecs.js';
import { BLOCK_ENTRY_SIZE, TOC_HEADER_SIZE, TocFlag, TocVersion, type TocHeader } from './toc-header.js';

/** One compressed block of a `.ucas`. */
export interface Block {
  index: number;
  partition: number;
  /** The offset in the partition's file. */
  offset: number;
  storedSize: number;
  decodedSize: number;
  method: Method;
}

/** The blocks that hold a chunk. */
export interface ChunkSpan {
  size: number;
  firstBlock: number;
  endBlock: number;
  /** Decoded bytes of the first block that precede the chunk. */
  skipped: number;
}

const CHUNK_ID_SIZE = 12;
const CHUNK_TYPES = { ue4: { package: 2, header: 10 }, ue5: { package: 1, header: 6 } };

/** The tables of a `.utoc`. They stay in the file's bytes, since a package has 100,000s of rows. */
export class Toc {
  readonly methods: string[];
  readonly directory: Buffer;
  private readonly ids: Buffer;
  private readonly ranges: Buffer;
  private readonly blocks: Buffer;
  private readonly ivs: Buffer;
  private readonly metadata: Buffer;
  private readonly metadataSize: number;

  constructor(
    readonly header: TocHeader,
    private readonly bytes: Buffer,
  ) {
    const { chunkCount, blockCount, version, flags } = header;
    const reader = new ByteReader(bytes, 'it is cut short or its header is wrong: it', TOC_HEADER_SIZE);
    this.ids = reader.bytes(chunkCount * CHUNK_ID_SIZE);
    this.ranges = reader.bytes(chunkCount * 10);
    reader.skip(header.perfectHashItems * 4);
    this.blocks = reader.bytes(blockCount * BLOCK_ENTRY_SIZE);
    this.ivs = reader.bytes(header.ivCount * IV_SIZE);
    this.methods = readMethodNames(
      reader.bytes(header.methodCount * header.methodNameSize),
      header.methodNameSize,
    );
    if ((flags & TocFlag.Signed) !== 0) reader.skip(2 * reader.u32() + 20 * blockCount);
    this.directory = reader.bytes(header.directorySize);
    this.metadataSize = version >= TocVersion.ShortHashes ? 24 : 33;
    this.metadata = reader.bytes(chunkCount * this.metadataSize);

    const hasOnDemandTables = version === TocVersion.OnDemandMetadata && (flags & TocFlag.OnDemand) !== 0;
    if (hasOnDemandTables) reader.skip(20 * (chunkCount + blockCount));
    if (reader.remaining > 0 && !header.hasSourceHashes && version <= TocVersion.Newest) {
      throw damaged(`its tables end after ${reader.position} bytes, but the file has ${bytes.length}`);
    }
    if (
      this.isEncrypted &&
      header.isCounterMode &&
      header.ivCount < blockCount + Math.sign(header.directorySize)
    ) {
      throw damaged(`it has ${header.ivCount} IVs for ${blockCount} blocks`);
    }
  }

  get isEncrypted(): boolean {
    return (this.header.flags & TocFlag.Encrypted) !== 0;
  }

  get engine(): 'ue4' | 'ue5' {
    return this.header.version < TocVersion.PerfectHash ? 'ue4' : 'ue5';
  }

  block(index: number): Block {
    const at = index * BLOCK_ENTRY_SIZE;
    const position = this.blockPosition(index);
    const partition = Math.floor(position / this.header.partitionSize);

    return {
      index,
      partition,
      offset: partition === 0 ? position : position % this.header.partitionSize,
      storedSize: u24(this.blocks, at + 5),
      decodedSize: u24(this.blocks, at + 8),
      method: this.method(index),
    };
  }

  method(block: number): Method {
    const number = u8(this.blocks, block * BLOCK_ENTRY_SIZE + 11);
    return number === 0 ? undefined : (this.methods[number - 1] ?? `number ${number}`);
  }

  size(chunk: number): number {
    return u40BigEndian(this.ranges, chunk * 10 + 5);
  }

  span(chunk: number): ChunkSpan {
    const { blockSize } = this.header;
    const offset = u40BigEndian(this.ranges, chunk * 10);
    const size = this.size(chunk);
    const firstBlock = size === 0 ? 0 : Math.floor(offset / blockSize);
    const endBlock = size === 0 ? 0 : Math.ceil((offset + size) / blockSize);
    return { size, firstBlock, endBlock, skipped: size === 0 ? 0 : offset - firstBlock * blockSize };
  }

  /** Where a chunk starts, counted through all partitions. */
  position(chunk: number): number {
    const { firstBlock, size } = this.span(chunk);
    return size === 0 ? 0 : this.blockPosition(firstBlock);
  }

  hash(chunk: number): string {
    return this.metadata.toString('hex', chunk * this.metadataSize, chunk * this.metadataSize + 20);
  }

  /** The id of the package or container that a chunk belongs to. */
  ownerId(chunk: number): bigint {
    return this.ids.readBigUInt64LE(chunk * CHUNK_ID_SIZE);
  }

  isOfType(chunk: number, type: 'package' | 'header'): boolean {
    return this.ids[chunk * CHUNK_ID_SIZE + 11] === CHUNK_TYPES[this.engine][type];
  }

  /** In counter mode, the IV of a block or, with no argument, of the directory index. */
  iv(block = this.header.ivCount - 1): Buffer | undefined {
    return this.header.isCounterMode ? this.ivs.subarray(block * IV_SIZE, (block + 1) * IV_SIZE) : undefined;
  }

  /** Frees the memory. The tables and the entries of their container cannot be used afterwards. */
  free(): void {
    free(this.bytes);
  }

  private blockPosition(block: number): number {
    return (
      u32(this.blocks, block * BLOCK_ENTRY_SIZE) + u8(this.blocks, block * BLOCK_ENTRY_SIZE + 4) * 2 ** 32
    );
  }
}
