import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkDisk } from '@carla/env-probe';
import { probeDisk } from '@carla/host';
import { isFolder, isSamePlace, isWithin, mayAccess, nearestExisting } from '@carla/kit';
import { fail, option, pass, type BuildPlan, type Finding, type PlannedArtifact } from '@carla/report';
import { namingOption } from '../advice.js';
import { deliverableOf } from '../artifacts/paths.js';
import { chooseReceiptFile } from '../artifacts/receipt-file.js';

// The largest archive that CARLA publishes.
const ARTIFACT_BYTES = 15 * 1024 ** 3;

/** `destination`, and `disk-space` when it is short there. */
export function checkDestination(
  { destination, outputFolder, artifacts }: BuildPlan,
  bytesNeeded = ARTIFACT_BYTES,
): Finding[] {
  if (!destination) return [];
  const { folder, replace } = destination;
  if (isSamePlace(folder, outputFolder) || folder === outputFolder) {
    return [pass('destination', `${folder} is where CARLA writes, so the artifact stays in place`, folder)];
  }

  const existing = nearestExisting(folder);
  const refuse = (reason: string): Finding[] => [
    fail('destination', reason, `Name another folder with ${option('dest')}.`, folder),
  ];
  if (!isFolder(existing)) return refuse(`${existing} is not a folder`);
  if (!mayAccess(existing, 'write')) return refuse(`You cannot write to ${existing}`);
  const real = realpathSync(existing) + folder.slice(existing.length);
  const staged = artifacts.flatMap((artifact) => [artifact.folder ?? [], artifact.writtenAs ?? []].flat());
  if (staged.some((path) => isWithin(real, existsSync(path) ? realpathSync(path) : path))) {
    return refuse(`${folder} is inside the package itself`);
  }

  const taken = replace ? [] : artifacts.flatMap((artifact) => checkNamesFree(artifact, folder));
  if (taken.length > 0) return taken;
  const room = checkDisk(probeDisk(folder), bytesNeeded);
  return [
    pass('destination', `${folder} can take the artifact`, folder),
    ...(room.status === 'pass' ? [] : [room]),
  ];
}

/** `destination`: a folder holds no file of the names that an artifact and the files that travel with it would get. */
export function checkNamesFree(artifact: PlannedArtifact, folder: string): Finding[] {
  const targetOf = (path: string): string => join(folder, basename(path));
  const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  const target = targetOf(deliverableOf(artifact));
  // An artifact that is there comes with its checksum and receipt, which need no failures of their own.
  const own = isTaken(target) ? [target] : [`${target}.sha256`, chooseReceiptFile(target)];
  const metadata = artifact.releaseMetadata === undefined ? [] : [targetOf(artifact.releaseMetadata)];
  const fix = `Pass ${option('force')} to replace it, or keep both with ${namingOption(artifact.kind)}.`;
  return [...own, ...metadata]
    .filter(isTaken)
    .map((path) => fail('destination', `${path} already exists`, fix, path));
}
