import { readRange, type ByteSource, type Fetch } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { ReadWindow } from '../../io/read-window.js';
import { decrypt, pad16 } from '../aes.js';
import { canDecode, decodeBlock, type Method } from '../codecs.js';
import type { Access } from '../container.js';
import { createHasher } from '../hashes.js';
import { TocVersion } from './toc-header.js';
import type { Block, Toc } from './toc.js';

/** The files of a container's partitions; undefined for one that is absent. */
export type Partitions = readonly (ByteSource | undefined)[];

/** Sees each block's decrypted bytes, padding included. */
export type BlockVisitor = (block: Block, bytes: Buffer) => Promise<void> | undefined;

/** Reads blocks and chunks out of `.ucas` files. With a `pattern`, what it gives is good until the next read. */
export class ChunkReader {
  private current: { partition: number; window: ReadWindow } | undefined;
  // Before version 8 the format does not say which hash it uses, so the first match decides.
  private algorithms: ('blake3' | 'sha1')[];

  constructor(
    readonly toc: Toc,
    private readonly partitions: Partitions,
    private readonly access: Access,
    private readonly pattern?: 'bulk' | 'sparse',
  ) {
    this.algorithms = toc.header.version >= TocVersion.ShortHashes ? ['blake3'] : ['blake3', 'sha1'];
  }

  /** Decrypted bytes of a block, from a multiple of 16 to the end of the padding at most. */
  bytes(block: Block, from = 0, to = pad16(block.storedSize)): Buffer | Promise<Buffer> {
    const source = this.partitions[block.partition];
    if (source === undefined) throw damaged('its .ucas is missing');
    const present = Math.max(Math.min(to, block.storedSize), Math.min(to, source.size - block.offset));
    const stored = this.fetcher(block.partition, source)(block.offset + from, present - from);
    if (!this.toc.isEncrypted) return stored;
    return Promise.resolve(stored).then((data) =>
      decrypt(data, this.access.key, this.toc.iv(block.index), from),
    );
  }

  /** The method of a chunk's first block that cannot be decoded. */
  undecodable(chunk: number): Method {
    const { firstBlock, endBlock } = this.toc.span(chunk);
    for (let index = firstBlock; index < endBlock; index++) {
      const { method } = this.toc.block(index);
      if (!canDecode(method, this.access.decoder)) return method;
    }
    return undefined;
  }

  /** A chunk's decoded content. Its hash is checked after the last piece. */
  async *read(chunk: number, visit?: BlockVisitor): AsyncGenerator<Buffer> {
    const { firstBlock, endBlock, size, skipped } = this.toc.span(chunk);
    const { algorithms } = this;
    const hashers = await Promise.all(algorithms.map(createHasher));
    let left = size;
    for (let index = firstBlock; index < endBlock; index++) {
      const block = this.toc.block(index);
      const bytes = await this.bytes(block);
      await visit?.(block, bytes);
      const stored = bytes.subarray(0, block.storedSize);
      const decoded = await decodeBlock(stored, block.decodedSize, block.method, this.access.decoder);
      const start = index === firstBlock ? skipped : 0;
      const piece = decoded.subarray(start, start + left);
      left -= piece.length;
      for (const hasher of hashers) hasher.update(piece);
      yield piece;
    }
    const matched = algorithms[hashers.map((hasher) => hasher.digest()).indexOf(this.toc.hash(chunk))];
    if (matched === undefined || left > 0) throw damaged('its data does not match its hash');
    this.algorithms = [matched];
  }

  /** Waits for any read-ahead. */
  async settle(): Promise<void> {
    await this.current?.window.settle();
  }

  private fetcher(partition: number, source: ByteSource): Fetch {
    if (this.pattern === undefined) return (offset, length) => readRange(source, offset, length);
    if (this.current?.partition !== partition)
      this.current = { partition, window: new ReadWindow(source, this.pattern) };
    return this.current.window.view;
  }
}
