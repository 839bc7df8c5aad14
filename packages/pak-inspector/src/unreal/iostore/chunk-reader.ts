import { readRange, type ByteSource, type Fetch } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { gatherUnits, UNIT } from '../../io/gather.js';
import { ReadWindow } from '../../io/read-window.js';
import { decrypt, pad16 } from '../aes.js';
import { canDecode, decodeBlock, type Method } from '../codecs.js';
import type { Access } from '../container.js';
import { createHasher, type Hasher } from '../hashes.js';
import { TocVersion } from './toc-header.js';
import type { Block, ChunkSpan, Toc } from './toc.js';

/** The files of a container's partitions; undefined for one that is absent. */
export type Partitions = readonly (ByteSource | undefined)[];

interface Reading {
  chunk: number;
  span: ChunkSpan;
  hashers: Hasher[];
  left: number;
}

/** Reads blocks and chunks out of `.ucas` files. */
export class ChunkReader {
  private current: { partition: number; window: ReadWindow } | undefined;
  // Before version 8 the format does not say which hash it uses, so the first match decides.
  private algorithms: ('blake3' | 'sha1')[];

  /** @param bulkEnd reads ahead up to this offset, and what it gives is then good only until the next read */
  constructor(
    readonly toc: Toc,
    private readonly partitions: Partitions,
    private readonly access: Access,
    private readonly bulkEnd?: number,
  ) {
    this.algorithms = toc.header.version >= TocVersion.ShortHashes ? ['blake3'] : ['blake3', 'sha1'];
  }

  /** A block's decrypted bytes, with as much of its padding as the file has. */
  bytes(block: Block): Buffer | Promise<Buffer> {
    const source = this.source(block.partition);
    const length = Math.max(block.storedSize, Math.min(pad16(block.storedSize), source.size - block.offset));
    const stored = this.fetcher(block.partition, source)(block.offset, length);
    if (!this.toc.isEncrypted) return stored;
    return Promise.resolve(stored).then((data) => decrypt(data, this.access.key, this.toc.iv(block.index)));
  }

  /** Some packers end the file before the last block's padding. */
  hasPadding({ partition, offset, storedSize }: Block): boolean {
    return offset + pad16(storedSize) <= this.source(partition).size;
  }

  /**
   * The first and the last 16 decrypted bytes of each block, joined in one buffer. The blocks must be in one partition.
   */
  async ends(blocks: readonly Block[]): Promise<Buffer> {
    const offsets: number[] = [];
    for (const { offset, storedSize } of blocks) offsets.push(offset, offset + lastUnit(storedSize));
    const units = await gatherUnits(this.source(blocks[0]?.partition ?? 0), offsets);
    if (!this.toc.isEncrypted) return units;
    if (!this.toc.header.isCounterMode) return decrypt(units, this.access.key);
    const unit = (number: number): Buffer => units.subarray(number * UNIT, (number + 1) * UNIT);
    return Buffer.concat(
      blocks.flatMap(({ index, storedSize }, number) => [
        decrypt(unit(2 * number), this.access.key, this.toc.iv(index)),
        decrypt(unit(2 * number + 1), this.access.key, this.toc.iv(index), lastUnit(storedSize)),
      ]),
    );
  }

  /** The method of a chunk's first block that cannot be decoded. */
  undecodable(chunk: number): Method {
    const { firstBlock, endBlock } = this.toc.span(chunk);
    for (let index = firstBlock; index < endBlock; index++) {
      const method = this.toc.method(index);
      if (!canDecode(method, this.access.decoder)) return method;
    }
    return undefined;
  }

  /** A chunk's decoded content. Its hash is checked after the last piece. */
  async *read(chunk: number): AsyncGenerator<Buffer> {
    const reading = await this.begin(chunk);
    for (let index = reading.span.firstBlock; index < reading.span.endBlock; index++) {
      const block = this.toc.block(index);
      yield take(reading, block, await this.decode(block, await this.bytes(block)));
    }
    this.end(reading);
  }

  /**
   * Checks a chunk's hash, and passes each block's bytes to a callback. It does the work of `read` without the cost of
   * a generator.
   */
  async check(
    chunk: number,
    visit: (block: Block, bytes: Buffer) => Promise<void> | undefined,
  ): Promise<undefined> {
    const reading = await this.begin(chunk);
    for (let index = reading.span.firstBlock; index < reading.span.endBlock; index++) {
      const block = this.toc.block(index);
      const bytes = await this.bytes(block);
      await visit(block, bytes);
      take(reading, block, block.method === undefined ? bytes : await this.decode(block, bytes));
    }
    this.end(reading);
  }

  /** Waits for any read-ahead. */
  async settle(): Promise<void> {
    await this.current?.window.settle();
  }

  private async begin(chunk: number): Promise<Reading> {
    const span = this.toc.span(chunk);
    const hashers: Hasher[] = [];
    for (const algorithm of this.algorithms) hashers.push(await createHasher(algorithm));
    return { chunk, span, hashers, left: span.size };
  }

  private end({ chunk, hashers, left }: Reading): void {
    const expected = this.toc.hash(chunk);
    const matched = hashers.filter((hasher) => hasher.digest() === expected)[0];
    if (matched === undefined || left > 0) throw damaged('its data does not match its hash');
    if (hashers.length > 1) this.algorithms = [matched.algorithm];
  }

  private decode({ storedSize, decodedSize, method }: Block, bytes: Buffer): Promise<Buffer> {
    return decodeBlock(bytes.subarray(0, storedSize), decodedSize, method, this.access.decoder);
  }

  private source(partition: number): ByteSource {
    const source = this.partitions[partition];
    if (source === undefined) throw damaged('its .ucas is missing');
    return source;
  }

  private fetcher(partition: number, source: ByteSource): Fetch {
    if (this.bulkEnd === undefined) return (offset, length) => readRange(source, offset, length);
    if (this.current?.partition !== partition)
      this.current = { partition, window: new ReadWindow(source, this.bulkEnd) };
    return this.current.window.view;
  }
}

/** Where a block's last 16 bytes, padding included, start. */
export function lastUnit(storedSize: number): number {
  return Math.max(0, pad16(storedSize) - UNIT);
}

/** Hashes and gives the part of a decoded block that belongs to the chunk. */
function take(reading: Reading, block: Block, decoded: Buffer): Buffer {
  const start = block.index === reading.span.firstBlock ? reading.span.skipped : 0;
  const end = Math.min(block.decodedSize, start + reading.left);
  const piece = start === 0 && end === decoded.length ? decoded : decoded.subarray(start, end);
  reading.left -= piece.length;
  for (const hasher of reading.hashers) hasher.update(piece);
  return piece;
}
