import { PackagingError, type Depth } from '@carla/report';
import { counted } from '@carla/report/internal';
import type { Progress } from '../../io/progress.js';
import { pad16 } from '../aes.js';
import { emptyVerification, type Problem, type Verification } from '../container.js';
import { judgeSize } from './extents.js';
import type { IoStore } from './io-store.js';
import { ChunkScan } from './scan.js';
import { TocVersion } from './toc-header.js';
import type { Toc } from './toc.js';

const MISMATCH = 'its .ucas is damaged or from another build';
const MISMATCH_FIX =
  'Stop any server that runs from this folder, delete the folder, and build or extract the package again.';
const FIRST_PROVEN_HEADER = 5;

/** Checks that a container's `.ucas` files belong to its `.utoc`. */
export async function verifyIoStore(store: IoStore, depth: Depth, progress: Progress): Promise<Verification> {
  const result = emptyVerification(depth);
  const { toc } = store;
  if (store.isLocked) {
    return { ...result, depth: 'quick', needsKey: true, problems: surplusProblems(store, true) };
  }
  const bytes = await store.headerBytes();
  const header = await store.header();
  // Exact sizes and padding are known to hold only for the newest engines.
  const isOlderHeader =
    header !== undefined && !(header instanceof PackagingError) && header.version < FIRST_PROVEN_HEADER;
  const isProven = toc.header.version >= TocVersion.ShortHashes && !isOlderHeader;
  result.problems.push(...surplusProblems(store, isProven));
  if (bytes instanceof PackagingError && bytes.code === 'damaged') {
    result.problems.push(mismatch(`in the container header, ${bytes.message}`));
  } else if (bytes instanceof Buffer && !bytes.subarray(0, 16).includes(toc.header.containerId)) {
    result.problems.push(mismatch('the container header has the id of another container'));
  }
  if (result.problems.some(({ severity }) => severity === 'damaged')) return { ...result, depth: 'quick' };
  if (depth === 'quick') {
    const method =
      store.headerChunk === undefined ? undefined : store.reader().undecodable(store.headerChunk);
    if (method !== undefined) result.undecoded.set(method, 1);
    return result;
  }

  const scan = await scanChunks(store, inFileOrder(toc), depth, progress);
  const odd = [...scan.oddlyPadded].filter((chunk) => !scan.faults.has(chunk));
  const isHabit = scan.padsWithZeros && odd.every((chunk) => store.obstacle(chunk) === undefined);
  if (isProven && !isHabit)
    for (const chunk of odd) scan.faults.set(chunk, 'a block is not padded with its own first bytes');
  else if (odd.length > 0) {
    const second = depth === 'full' ? scan : await scanChunks(store, odd, 'full', progress);
    for (const [chunk, fault] of second.faults) scan.faults.set(chunk, fault);
    if (scan.faults.size === 0 && !isHabit)
      result.problems.push(suspicion(`the padding of ${counted(odd.length, 'chunk')} is unusual`));
  }

  const [first] = scan.faults;
  if (first !== undefined) {
    const total = `${scan.faults.size} of ${counted(toc.header.chunkCount, 'chunk')} wrong`;
    result.problems.push(mismatch(`${total}, starting with ${store.nameOf(first[0])}: ${first[1]}`));
  }
  const { hashed, undecoded } = scan;
  // Every hash has matched, which settles what an odd size or padding left in doubt.
  if (depth === 'full' && first === undefined && undecoded.size === 0) result.problems = [];
  return { ...result, depth: undecoded.size > 0 ? 'structural' : depth, hashed, undecoded };
}

/** A `.ucas` that is absent or too short, which needs no reading to tell. */
export function shortfallProblems(store: IoStore): Problem[] {
  return store.extents.ends.flatMap((end, partition): Problem[] => {
    const source = store.partitions[partition];
    if (source === undefined) {
      const message = `it is incomplete: ${store.partitionName(partition)} is missing`;
      return [
        { severity: 'damaged', message, fix: 'Copy every .ucas of the container along with its .utoc.' },
      ];
    }
    const isShort = judgeSize(source.size, end, store.toc.isEncrypted) === 'short';
    return isShort ? [mismatch(sizeMessage(store, partition, end))] : [];
  });
}

function surplusProblems(store: IoStore, isProven: boolean): Problem[] {
  return store.extents.ends.flatMap((end, partition) =>
    judgeSize(store.partitions[partition]?.size ?? 0, end, false) === 'long'
      ? [(isProven ? mismatch : suspicion)(sizeMessage(store, partition, end))]
      : [],
  );
}

async function scanChunks(
  store: IoStore,
  chunks: number[],
  depth: Depth,
  progress: Progress,
): Promise<ChunkScan> {
  const { toc } = store;
  const reader = store.reader(depth === 'full');
  const scan = new ChunkScan(reader, store.extents.isPadded && !toc.header.isCounterMode, progress);
  try {
    await (depth === 'full' ? scan.hash(chunks) : scan.probe(chunks));
  } finally {
    await reader.settle();
  }
  return scan;
}

/** A packer may store equal chunks once. They count once here: going back would restart an archive's stream. */
function inFileOrder(toc: Toc): number[] {
  const chunks: number[] = [];
  const positions = new Float64Array(toc.header.chunkCount);
  for (let chunk = 0; chunk < positions.length; chunk++)
    positions[chunks.push(chunk) - 1] = toc.position(chunk);
  chunks.sort((a, b) => (positions[a] ?? 0) - (positions[b] ?? 0));
  return chunks.filter((chunk, index) => {
    const before = chunks[index - 1];
    if (before === undefined || positions[before] !== positions[chunk]) return true;
    return toc.span(before).size !== toc.span(chunk).size || toc.hash(before) !== toc.hash(chunk);
  });
}

function sizeMessage(store: IoStore, partition: number, end: number): string {
  const size = counted(store.partitions[partition]?.size ?? 0, 'byte');
  return `${store.partitionName(partition)} has ${size} where the .utoc describes ${counted(pad16(end), 'byte')}`;
}

function mismatch(evidence: string): Problem {
  return { severity: 'damaged', message: `${MISMATCH}: ${evidence}`, fix: MISMATCH_FIX };
}

function suspicion(evidence: string): Problem {
  const fix = 'Run inspect --depth full: the container is sound if every hash matches.';
  return {
    severity: 'suspect',
    message: `${evidence}, which an older engine or another packer may cause`,
    fix,
  };
}
