import { attempt } from '../../io/faults.js';
import type { Progress } from '../../io/progress.js';
import { pad16 } from '../aes.js';
import { framingFault } from '../framing.js';
import type { ChunkReader } from './chunk-reader.js';
import type { Block } from './toc.js';

/** Goes through the chunks of a `.ucas` and notes those that do not match the `.utoc`. */
export class ChunkScan {
  /** What is wrong, by chunk. */
  readonly faults = new Map<number, string>();
  /** Chunks with a block whose padding is not what the engine writes. */
  readonly oddlyPadded = new Set<number>();
  readonly undecoded = new Map<string, number>();
  hashed = 0;

  constructor(
    private readonly reader: ChunkReader,
    private readonly checksPadding: boolean,
    private readonly progress: Progress,
  ) {}

  /** Looks at the first and last 16 bytes of each of a chunk's blocks. */
  async probe(chunk: number): Promise<void> {
    const { reader } = this;
    const { firstBlock, endBlock } = reader.toc.span(chunk);
    for (let index = firstBlock; index < endBlock; index++) {
      const block = reader.toc.block(index);
      const end = pad16(block.storedSize);
      const isPadded = this.checksPadding && end > block.storedSize;
      if (block.method !== undefined || isPadded) {
        const head = Buffer.from(await reader.bytes(block, 0, Math.min(16, end)));
        const tail = isPadded ? await reader.bytes(block, end - 16, end) : head;
        this.judge(chunk, block, head, tail);
      }
      await this.progress.advance(block.storedSize);
    }
  }

  /** Decodes and hashes a chunk, or probes and counts one that cannot be decoded. */
  async hash(chunk: number): Promise<void> {
    const method = this.reader.undecodable(chunk);
    if (method !== undefined) {
      this.undecoded.set(method, (this.undecoded.get(method) ?? 0) + 1);
      return this.probe(chunk);
    }
    const pieces = this.reader.read(chunk, (block, bytes) => {
      this.judge(chunk, block, bytes, bytes.subarray(Math.max(0, pad16(block.storedSize) - 16)));
      return this.progress.advance(block.storedSize);
    });
    const fault = await attempt(async () => {
      while ((await pieces.next()).done !== true);
    });
    if (fault === undefined) this.hashed++;
    else this.faults.set(chunk, fault.message);
  }

  private judge(chunk: number, block: Block, head: Buffer, tail: Buffer): void {
    const { method, storedSize, decodedSize } = block;
    const fault = method === undefined ? undefined : framingFault(method, head, storedSize, decodedSize);
    if (fault !== undefined) this.faults.set(chunk, `a block ${fault}`);
    if (this.checksPadding && !repeatsHead(head, tail, storedSize)) this.oddlyPadded.add(chunk);
  }
}

/** The engine pads a block to 16 bytes with the block's own first bytes. */
function repeatsHead(head: Buffer, tail: Buffer, storedSize: number): boolean {
  const used = storedSize % 16;
  for (let at = used; used > 0 && at < tail.length; at++) {
    if (tail[at] !== head[(at - used) % storedSize]) return false;
  }
  return true;
}
