import { counted } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { allOf } from '../../io/jobs.js';
import {
  emptyVerification,
  settled,
  type Access,
  type Container,
  type ContainerEntry,
  type Verification,
  type Verifying,
  type VerifyJob,
} from '../container.js';
import type { ChunkReader } from './chunk-reader.js';
import type { ContainerHeader } from './container-header.js';
import { misnamedEntries } from './names.js';
import { chunksByPartition, scanPartition } from './partition-scan.js';
import { mismatch, nameProblems, surplusProblems, suspicion, type IoStoreFiles } from './problems.js';
import { ChunkScan } from './scan.js';
import { TocVersion } from './toc-header.js';

/** What a check needs of an open container. */
export interface Verifiable extends IoStoreFiles, Pick<Container, 'entries' | 'obstacle'> {
  access: Access;
  isLocked: boolean;
  headerChunk: number | undefined;
  reader: ChunkReader;
  headerBytes(): Promise<Buffer | PackagingError | undefined>;
  header(): Promise<ContainerHeader | PackagingError | undefined>;
  nameOf(chunk: number): string;
}

const FIRST_PROVEN_HEADER = 5;

/** Checks that a container's `.ucas` files belong to its `.utoc`. */
export async function verifyIoStore(store: Verifiable, job: VerifyJob): Promise<Verifying> {
  const result = emptyVerification(job.depth);
  const { toc } = store;
  if (store.isLocked) {
    return settled({ ...result, depth: 'quick', needsKey: true, problems: surplusProblems(store, true) });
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
  if (result.problems.some(({ severity }) => severity === 'damaged'))
    return settled({ ...result, depth: 'quick' });
  if (job.depth !== 'quick') return scanChunks(store, job, isProven, result);

  const method = store.headerChunk === undefined ? undefined : store.reader.undecodable(store.headerChunk);
  if (method !== undefined) result.undecoded.set(method, 1);
  return settled(result);
}

function scanChunks(store: Verifiable, job: VerifyJob, isProven: boolean, result: Verification): Verifying {
  const { toc, partitions, access } = store;
  const checksPadding = store.extents.isPadded && !toc.header.isCounterMode;
  const scan = new ChunkScan(checksPadding, job.progress);
  const closerLook = new ChunkScan(checksPadding, job.progress);
  const isOdd = (chunk: number): boolean => scan.oddlyPadded.has(chunk) && !scan.faults.has(chunk);
  const afterProbe = async (chunks: readonly number[], reader: ChunkReader): Promise<void> => {
    if (scan.oddlyPadded.size > 0 && (scan.padsWithZeros || !isProven))
      await closerLook.hash(chunks.filter(isOdd), reader);
  };
  const plan = { ...job, toc, partitions, access, scan, afterProbe };
  const byPartition = chunksByPartition(toc);

  let misnamed: ContainerEntry[] = [];
  const checkDataFile = async (partition: number): Promise<void> => {
    const checksNames = job.depth === 'full' && partition === 0;
    await allOf([
      scanPartition(plan, partition, byPartition[partition] ?? []),
      checksNames && misnamedEntries(toc, store.entries, job.progress).then((found) => (misnamed = found)),
    ]);
  };

  const finish = (): Verification => {
    const odd = [...scan.oddlyPadded].filter(isOdd);
    const isHabit = scan.padsWithZeros && odd.every((chunk) => store.obstacle(chunk) === undefined);
    if (isProven && !isHabit)
      for (const chunk of odd) scan.faults.set(chunk, 'a block is not padded with its own first bytes');
    else if (odd.length > 0) {
      for (const [chunk, fault] of closerLook.faults) scan.faults.set(chunk, fault);
      if (scan.faults.size === 0 && !isHabit)
        result.problems.push(suspicion(`the padding of ${counted(odd.length, 'chunk')} is unusual`));
    }

    const [first] = [...scan.faults].sort(([a], [b]) => toc.position(a) - toc.position(b));
    if (first !== undefined) {
      const total = `${scan.faults.size} of ${counted(toc.header.chunkCount, 'chunk')} wrong`;
      result.problems.push(mismatch(`${total}, starting with ${store.nameOf(first[0])}: ${first[1]}`));
    }
    const { hashed, undecoded } = scan;
    // Every hash has matched, which settles what an odd size or padding left in doubt.
    if (job.depth === 'full' && first === undefined && undecoded.size === 0) result.problems = [];
    result.problems.push(...nameProblems(misnamed, isProven));
    return { ...result, depth: undecoded.size > 0 ? 'structural' : job.depth, hashed, undecoded };
  };
  return { checkDataFile, finish };
}
