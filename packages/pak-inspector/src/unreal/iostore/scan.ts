import type { Progress } from '@carla/kit';
import { attempt } from '../../io/faults.js';
import { UNIT } from '../../io/gather.js';
import { framingFault } from '../framing.js';
import { lastUnit, type ChunkReader } from './chunk-reader.js';
import type { Block } from './toc.js';

const BLOCKS_PER_BATCH = 512;

/** Goes through the chunks of a `.ucas`, given in file order, and notes those that do not match the `.utoc`. */
export class ChunkScan {
  /** What is wrong, by chunk. */
  readonly faults = new Map<number, string>();
  /** Chunks with a block whose padding is not what the engine writes. */
  readonly oddlyPadded = new Set<number>();
  /** Whether all the odd padding is zeros. Other packers pad that way, so it does not suggest a mismatched file. */
  padsWithZeros = true;
  readonly undecoded = new Map<string, number>();
  hashed = 0;

  constructor(
    readonly checksPadding: boolean,
    private readonly progress: Progress,
  ) {}

  /** Looks at the first and last 16 bytes of every block. */
  async probe(chunks: readonly number[], reader: ChunkReader): Promise<void> {
    const { toc } = reader;
    let batch = newBatch();
    for (const chunk of chunks) {
      const { firstBlock, endBlock } = toc.span(chunk);
      for (let index = firstBlock; index < endBlock; index++) {
        const block = toc.block(index);
        const isElsewhere = block.partition !== (batch.blocks[0] ?? block).partition;
        if (isElsewhere || batch.blocks.length === BLOCKS_PER_BATCH) {
          await this.probeBatch(batch, reader);
          batch = newBatch();
        }
        batch.bytes += block.storedSize;
        if (block.method === undefined && !(this.checksPadding && block.storedSize % UNIT !== 0)) continue;
        batch.blocks.push(block);
        batch.chunks.push(chunk);
      }
    }
    await this.probeBatch(batch, reader);
  }

  /** Decodes and hashes every chunk. One that cannot be decoded is counted, and judged as `probe` would. */
  async hash(chunks: readonly number[], reader: ChunkReader): Promise<void> {
    try {
      await this.hashEach(chunks, reader);
    } finally {
      await reader.settle();
    }
  }

  private async hashEach(chunks: readonly number[], reader: ChunkReader): Promise<void> {
    for (const chunk of chunks) {
      const visit = (block: Block, bytes: Buffer): Promise<void> | undefined => {
        this.judge(chunk, block, bytes, 0, reader.hasPadding(block) ? lastUnit(block.storedSize) : undefined);
        return this.progress.advance(block.storedSize);
      };
      const method = reader.undecodable(chunk);
      if (method === undefined) {
        const fault = await attempt(() => reader.check(chunk, visit));
        if (fault === undefined) this.hashed++;
        else this.faults.set(chunk, fault.message);
        continue;
      }
      this.undecoded.set(method, (this.undecoded.get(method) ?? 0) + 1);
      const { firstBlock, endBlock } = reader.toc.span(chunk);
      for (let index = firstBlock; index < endBlock; index++) {
        const block = reader.toc.block(index);
        await visit(block, await reader.bytes(block));
      }
    }
  }

  private async probeBatch({ blocks, chunks, bytes }: Batch, reader: ChunkReader): Promise<void> {
    const ends = await reader.ends(blocks);
    blocks.forEach((block, number) => {
      const head = 2 * UNIT * number;
      this.judge(chunks[number] ?? 0, block, ends, head, reader.hasPadding(block) ? head + UNIT : undefined);
    });
    await this.progress.advance(bytes);
  }

  /** `head` and `tail` are where the block's first and last 16 bytes lie in `bytes`. A block with no padding has no `tail`. */
  private judge(chunk: number, block: Block, bytes: Buffer, head: number, tail?: number): void {
    const fault = block.method === undefined ? undefined : framingFault(block.method, block, bytes, head);
    if (fault !== undefined) this.faults.set(chunk, `a block ${fault}`);
    if (!this.checksPadding || tail === undefined) return;
    // The engine pads a block to 16 bytes with the block's own first bytes.
    const used = block.storedSize % UNIT;
    for (let at = used; used > 0 && at < UNIT; at++) {
      if (bytes[tail + at] === bytes[head + ((at - used) % block.storedSize)]) continue;
      this.oddlyPadded.add(chunk);
      this.padsWithZeros &&= bytes.subarray(tail + used, tail + UNIT).every((byte) => byte === 0);
      return;
    }
  }
}

interface Batch {
  blocks: Block[];
  /** The chunk of each block. */
  chunks: number[];
  /** The stored size of the blocks, including those that need no check. */
  bytes: number;
}

function newBatch(): Batch {
  return { blocks: [], chunks: [], bytes: 0 };
}
