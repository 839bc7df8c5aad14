import { counted } from '@carla/kit';
import { pad16 } from '../aes.js';
import type { ContainerEntry } from '../container.js';
import type { Problem } from '../problem.js';
import type { Partitions } from './chunk-reader.js';
import { judgeSize, type Extents } from './extents.js';
import type { Toc } from './toc.js';

/** A `.utoc` and the files that were found for it. */
export interface IoStoreFiles {
  toc: Toc;
  extents: Extents;
  partitions: Partitions;
  partitionName(partition: number): string;
}

const MISMATCH = 'its .ucas is damaged or from another build';
const MISMATCH_FIX =
  'Stop any server that runs from this folder, delete the folder, and build or extract the package again.';

export function nameProblems(misnamed: readonly ContainerEntry[], isProven: boolean): Problem[] {
  if (misnamed[0] === undefined) return [];
  const names = counted(
    misnamed.length,
    'file name does not match its package id',
    'file names do not match their package ids',
  );
  const message = `${names}, starting with ${misnamed[0].path}`;
  return [{ severity: isProven ? 'damaged' : 'suspect', message, fix: MISMATCH_FIX }];
}

/** A `.ucas` that is absent or too short, which needs no reading to tell. */
export function shortfallProblems(store: IoStoreFiles): Problem[] {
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

export function surplusProblems(store: IoStoreFiles, isProven: boolean): Problem[] {
  return store.extents.ends.flatMap((end, partition) =>
    judgeSize(store.partitions[partition]?.size ?? 0, end, false) === 'long'
      ? [(isProven ? mismatch : suspicion)(sizeMessage(store, partition, end))]
      : [],
  );
}

function sizeMessage(store: IoStoreFiles, partition: number, end: number): string {
  const size = counted(store.partitions[partition]?.size ?? 0, 'byte');
  return `${store.partitionName(partition)} has ${size} where the .utoc describes ${counted(pad16(end), 'byte')}`;
}

export function mismatch(evidence: string): Problem {
  return { severity: 'damaged', message: `${MISMATCH}: ${evidence}`, fix: MISMATCH_FIX };
}

export function suspicion(evidence: string): Problem {
  const fix = 'Inspect it at full depth: the container is sound if every hash matches.';
  return {
    severity: 'suspect',
    message: `${evidence}, which an older engine or another packer may cause`,
    fix,
  };
}
