import { inBatches, type Whereabouts } from '../../io/batches.js';
import type { ByteSource } from '../../io/byte-source.js';
import { pad16 } from '../aes.js';
import type { Method } from '../codecs.js';
import type { Access, VerifyJob } from '../container.js';
import { PLAIN_STEP, type HashTask } from '../hash-task.js';
import { ChunkReader, type Partitions } from './chunk-reader.js';
import type { ChunkScan } from './scan.js';
import type { Toc } from './toc.js';

const NO_METHOD = -1;

/** What it takes to scan the partitions of one container. */
export interface ScanPlan extends VerifyJob {
  toc: Toc;
  partitions: Partitions;
  access: Access;
  scan: ChunkScan;
  /** Called with the chunks of each probed batch, while they can still be read without rewinding an archive. */
  afterProbe: (chunks: readonly number[], reader: ChunkReader) => Promise<void>;
}

/** Probes or hashes the chunks that start in one partition, in a single pass over it. */
export async function scanPartition(
  plan: ScanPlan,
  partition: number,
  chunks: readonly number[],
): Promise<void> {
  const { toc, partitions, access, scan, depth, threads, progress } = plan;
  const whole = partitions[partition];
  if (whole === undefined) return;
  const readerOf = (source: ByteSource, end?: number): ChunkReader =>
    new ChunkReader(toc, partitions.with(partition, source), access, end);

  await inBatches(
    whole,
    chunks,
    (chunk) => storedRange(toc, chunk),
    threads.lanes,
    async ({ items, start, end }, source, whereabouts) => {
      if (depth !== 'full') {
        await scan.probe(items, readerOf(source));
        return plan.afterProbe(items, readerOf(source));
      }
      const digests = await threads.hash(
        whereabouts && (() => hashTask(plan, items, whereabouts)),
        end - start,
      );
      const left = items.filter((chunk, number) => digests[number] !== toc.hash(chunk));
      scan.hashed += items.length - left.length;
      await progress.advance(left.length === 0 ? end - start : 0);
      await scan.hash(left, readerOf(source, end));
    },
  );
}

/**
 * The chunks that start in each partition, in file order. Equal chunks that a packer stored once are listed once,
 * because reading them again would restart an archive's stream.
 */
export function chunksByPartition(toc: Toc): number[][] {
  const { chunkCount, partitionCount, partitionSize } = toc.header;
  const positions = new Float64Array(chunkCount);
  const keys = new Float64Array(chunkCount);
  for (let chunk = 0; chunk < chunkCount; chunk++) {
    positions[chunk] = toc.position(chunk);
    keys[chunk] = toc.span(chunk).firstBlock * chunkCount + chunk;
  }
  // The engine lists blocks in file order, so this fast native sort leaves almost nothing for the exact, slow sort to
  // do.
  const chunks = Array.from(keys.sort(), (key) => (key % chunkCount) | 0);
  chunks.sort((a, b) => (positions[a] ?? 0) - (positions[b] ?? 0));

  const lists = Array.from({ length: partitionCount }, (): number[] => []);
  chunks.forEach((chunk, index) => {
    const position = positions[chunk] ?? 0;
    const before = chunks[index - 1] ?? -1;
    const isTwin =
      positions[before] === position &&
      toc.size(before) === toc.size(chunk) &&
      toc.hash(before) === toc.hash(chunk);
    if (!isTwin) lists[Math.floor(position / partitionSize)]?.push(chunk);
  });
  return lists;
}

/** The bytes of a chunk's blocks in the partition of the first. */
export function storedRange(toc: Toc, chunk: number): [start: number, end: number] {
  const { firstBlock, endBlock } = toc.span(chunk);
  if (firstBlock === endBlock) return [0, 0];
  const first = toc.block(firstBlock);
  let start = first.offset;
  let end = start + pad16(first.storedSize);
  for (let index = firstBlock + 1; index < endBlock; index++) {
    const { partition, offset, storedSize } = toc.block(index);
    if (partition !== first.partition) continue;
    start = Math.min(start, offset);
    end = Math.max(end, offset + pad16(storedSize));
  }
  return [start, end];
}

/**
 * Describes chunks for a hashing thread. The engine's chunks fill their blocks; any other chunk is left to the main
 * thread.
 */
function hashTask(
  { toc, access, scan }: ScanPlan,
  chunks: readonly number[],
  whereabouts: Whereabouts,
): HashTask {
  // Only the methods that these blocks use are listed, so that no other codec is loaded.
  const methods: Method[] = [];
  const layout: number[] = [];
  for (const chunk of chunks) {
    const { firstBlock, endBlock, size, skipped } = toc.span(chunk);
    const count = layout.push(0) - 1;
    let [decoded, steps, plainEnd, plainSize] = [0, 0, -1, 0];
    for (let index = firstBlock; index < endBlock; index++) {
      const { offset, storedSize, decodedSize, method } = toc.block(index);
      if (!methods.includes(method)) methods.push(method);
      const isPlain = method === undefined && storedSize === decodedSize;
      // Plain blocks that touch are hashed in one step, unless one has padding, which depends on where it starts.
      const joins = isPlain && offset === plainEnd && storedSize % 16 === 0 && plainSize < PLAIN_STEP;
      plainSize = storedSize + (joins ? plainSize : 0);
      plainEnd = isPlain && storedSize % 16 === 0 ? offset + storedSize : -1;
      // Joining rewrites the stored and the decoded size of the last step.
      if (joins) layout.fill(plainSize, -3, -1);
      else {
        layout.push(offset, storedSize, decodedSize, methods.indexOf(method));
        steps++;
      }
      decoded += decodedSize;
    }
    layout[count] = steps;
    if (skipped > 0 || decoded !== size) layout.splice(count, Infinity, 1, 0, 0, 0, NO_METHOD);
  }
  return {
    whereabouts,
    algorithm: toc.engine === 'ue4' ? 'sha1' : 'blake3',
    layout: new Float64Array(layout),
    methods: methods.map((method) => method?.toLowerCase() ?? ''),
    checksPadding: scan.checksPadding,
    key: toc.isEncrypted ? access.key : undefined,
  };
}
