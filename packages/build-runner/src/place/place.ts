import { lstatSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isFolder, isSamePlace } from '@carla/env-probe/internal';
import {
  fail,
  isSystemError,
  PackagingError,
  pass,
  type BuildPlan,
  type Finding,
  type TaskOptions,
} from '@carla/report';
import writeFileAtomic from 'write-file-atomic';
import type { RecordedArtifact } from '../artifacts/record.js';
import { alreadyThere } from '../checks/destination.js';
import { transfer } from './transfer.js';

/** Puts a verified artifact, its checksum file and its receipt in the destination. Says where it now is. */
export async function placeArtifact(
  { path, checksums, checksumFile, receiptFile }: RecordedArtifact,
  { folder, mode, replace }: NonNullable<BuildPlan['destination']>,
  task: TaskOptions,
): Promise<{ path: string; findings: Finding[] }> {
  if (isSamePlace(folder, dirname(path))) return { path, findings: [] };
  const target = join(folder, basename(path));
  let current = path;
  try {
    // Checked again: the name can differ from the predicted one, and hours have passed.
    if (!replace && lstatSync(target, { throwIfNoEntry: false }))
      return { path, findings: [alreadyThere(target)] };
    await mkdir(folder, { recursive: true });
    await transfer(path, target, mode, checksums, task);
    current = target;
    for (const file of [checksumFile, receiptFile]) {
      await writeFileAtomic(join(folder, basename(file)), await readFile(file));
    }
  } catch (error) {
    if (task.signal?.aborted || !(isSystemError(error) || error instanceof PackagingError)) throw error;
    const fix = `The verified artifact is safe at ${current}. Mend the destination and move it by hand.`;
    return {
      path: current,
      findings: [fail('destination', `Placing ${target} failed: ${error.message}`, fix, target)],
    };
  }

  if (mode === 'move') {
    // A UE5 package folder stays behind, and the receipt is its too.
    const folderRemains = isFolder(receiptFile.replace(/\.receipt\.json$/, ''));
    await Promise.all((folderRemains ? [checksumFile] : [checksumFile, receiptFile]).map((file) => rm(file)));
  }
  const verb = mode === 'move' ? 'Moved' : 'Copied';
  return { path: target, findings: [pass('destination', `${verb} to ${target}`, target)] };
}
