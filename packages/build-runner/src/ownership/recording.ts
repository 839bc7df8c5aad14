import type { PlannedArtifact } from '@carla/report';
import {
  dropOutputRecord,
  dropUnusedRecords,
  readOutputRecord,
  writeOutputRecord,
  type OutputRecord,
} from './output-record.js';
import { stampFiles, type StampedFile } from './stamps.js';
import { builtFrom, isOutdated } from './user-files.js';

/** The staged trees and the archive that a build writes for one artifact. */
export function outputsOf({ folder, stagedCopy, archive }: PlannedArtifact): string[] {
  return [folder, stagedCopy, archive].flatMap((path) => path ?? []);
}

/** Marks the outputs that a build is about to rewrite, so that its files do not pass for the user's if it is killed. */
export async function beginRecording(
  root: string,
  outputs: readonly string[],
  startedAt: number,
): Promise<void> {
  await dropUnusedRecords(root);
  for (const output of outputs) {
    const record = readOutputRecord(root, output);
    if (!record) continue;
    if (isOutdated(record, stampFiles(output))) await dropOutputRecord(root, output);
    else
      await writeOutputRecord(root, output, {
        ...record,
        rebuildingSince: record.rebuildingSince ?? startedAt,
      });
  }
}

/**
 * Records what this build wrote into each output, unless that is done already. A file that the build left in place
 * stays what it was: an earlier build's, or the user's.
 */
export async function finishRecording(
  root: string,
  outputs: readonly string[],
  startedAt: number,
): Promise<void> {
  const looksBuilt = builtFrom(root);
  for (const output of outputs) {
    const earlier = readOutputRecord(root, output);
    if (earlier && earlier.rebuildingSince === undefined && earlier.recordedAt >= startedAt) continue;
    const files = stampFiles(output);
    const isNew = ({ changedMs }: StampedFile): boolean => changedMs >= startedAt;
    if (!earlier && !files.some(isNew)) continue;
    // Nothing speaks for the files of a killed build, or for those of a tree that had no record.
    const unrecordedSince = earlier ? (earlier.rebuildingSince ?? Infinity) : 0;
    const built = files.filter(
      (file) => isNew(file) || (file.changedMs >= unrecordedSince && looksBuilt(file)),
    );
    const inherited = files.flatMap(({ path }) => {
      const stamp = earlier?.files.get(path);
      return stamp ? [{ ...stamp, path, changedMs: earlier?.recordedAt ?? 0 }] : [];
    });
    await writeOutputRecord(root, output, recordOf([...inherited, ...built]));
  }
}

/** Gives the copy of an output, or its new place, a record of the same files. */
export async function recordPlaced(root: string, source: string, target: string): Promise<void> {
  const record = readOutputRecord(root, source);
  if (!record) return dropOutputRecord(root, target);
  const built = stampFiles(target).filter(({ path, size }) => record.files.get(path)?.size === size);
  await writeOutputRecord(root, target, recordOf(built));
}

function recordOf(files: readonly StampedFile[]): OutputRecord {
  return {
    recordedAt: files.reduce((newest, { changedMs }) => Math.max(newest, changedMs), 0),
    files: new Map(files.map((file) => [file.path, file])),
  };
}
