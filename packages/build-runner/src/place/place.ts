import { readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isFolder, isSamePlace, makeFolders } from '@carla/kit';
import {
  fail,
  isSystemError,
  PackagingError,
  pass,
  receiptPathFor,
  type BuildPlan,
  type Finding,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import prettyBytes from 'pretty-bytes';
import writeFileAtomic from 'write-file-atomic';
import { filesAt, totalSize } from '../artifacts/paths.js';
import { writeReceiptFile } from '../artifacts/receipt-file.js';
import type { RecordedArtifact } from '../artifacts/record.js';
import { checkNamesFree } from '../checks/destination.js';
import { checkUserFiles, replacedInDestination } from '../checks/user-files.js';
import { passes } from '../delivery/decide.js';
import { recordPlaced } from '../ownership/recording.js';
import { transfer } from './transfer.js';

/** What placing did. */
export interface Placement {
  /** The new path of each file or folder that is now in the destination, by its old one. */
  movedTo: Map<string, string>;
  findings: Finding[];
  notes: string[];
}

/** Puts a verified artifact in the destination, with its checksum file, receipt and release metadata. */
export async function placeArtifact(
  { planned, path, checksums, checksumFile, receiptFile, metadata, folder: staged }: RecordedArtifact,
  destination: NonNullable<BuildPlan['destination']>,
  root: string,
  task: TaskOptions & Pick<VerdictOptions, 'ignore'>,
): Promise<Placement> {
  const { folder, mode, replace } = destination;
  const movedTo = new Map<string, string>();
  const ended = (findings: Finding[], notes: string[] = []): Placement => ({ movedTo, findings, notes });
  if (isSamePlace(folder, dirname(path))) return ended([]);
  const targetOf = (file: string): string => join(folder, basename(file));
  const target = targetOf(path);
  try {
    // Checked again: the name can differ from the predicted one, and hours have passed.
    const obstacles = replace
      ? checkUserFiles(
          root,
          replacedInDestination({ destination, outputFolder: dirname(path), artifacts: [planned] }),
        )
      : checkNamesFree({ ...planned, releaseMetadata: metadata?.path }, folder);
    if (!passes(obstacles, task)) return ended(obstacles);
    makeFolders(folder);
    await transfer(path, target, mode, checksums, task);
    movedTo.set(path, target);
    await writeFileAtomic(targetOf(checksumFile), await readFile(checksumFile));
    await writeReceiptFile(target, await readFile(receiptFile));
    await recordPlaced(root, path, target);
    if (metadata) {
      await transfer(metadata.path, targetOf(metadata.path), 'copy', metadata.checksums, task);
      movedTo.set(metadata.path, targetOf(metadata.path));
    }
  } catch (error) {
    if (task.signal?.aborted || !(isSystemError(error) || error instanceof PackagingError)) throw error;
    const fix = `The verified artifact is safe at ${movedTo.get(path) ?? path}. Mend the destination and move it by hand.`;
    return ended([fail('destination', `Placing ${target} failed: ${error.message}`, fix, target)]);
  }
  if (mode === 'copy') return ended([pass('destination', `Copied to ${target}`, target)]);

  const remains = staged !== undefined && isFolder(staged);
  // A UE5 package folder is a package in its own right, and the receipt and the metadata are its too.
  const stillNeeded = remains && receiptPathFor(staged) === receiptFile;
  const spent = stillNeeded ? [] : [receiptFile, ...(metadata ? [metadata.path] : [])];
  await Promise.all([checksumFile, ...spent].map((file) => rm(file)));
  return ended([pass('destination', `Moved to ${target}`, target)], remains ? [stagedTreeNote(staged)] : []);
}

function stagedTreeNote(folder: string): string {
  const size = prettyBytes(totalSize(filesAt(folder)));
  return `The staged tree (${size}) remains at ${folder}. "carla-package clean" lists it, and drops it with --delete.`;
}
