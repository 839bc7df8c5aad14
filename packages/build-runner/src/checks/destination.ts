import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkDisk, probeDisk } from '@carla/env-probe';
import { isFolder, isSamePlace, mayAccess, nearestExisting } from '@carla/env-probe/internal';
import { fail, pass, type BuildPlan, type Finding } from '@carla/report';
import { option } from '@carla/report/internal';
import { deliverableOf } from '../artifacts/paths.js';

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
  if (staged.some((path) => `${real}/`.startsWith(`${existsSync(path) ? realpathSync(path) : path}/`))) {
    return refuse(`${folder} is inside the package itself`);
  }

  const taken = artifacts
    .flatMap((artifact) => [deliverableOf(artifact), artifact.releaseMetadata ?? []].flat())
    .map((path) => join(folder, basename(path)))
    .filter((target) => !replace && lstatSync(target, { throwIfNoEntry: false }));
  if (taken.length > 0) return taken.map(alreadyThere);
  const room = checkDisk(probeDisk(folder), bytesNeeded);
  return [
    pass('destination', `${folder} can take the artifact`, folder),
    ...(room.status === 'pass' ? [] : [room]),
  ];
}

export function alreadyThere(target: string): Finding {
  return fail(
    'destination',
    `${target} already exists`,
    `Pass ${option('force')} to replace it, or keep both with ${option('archiveSuffix')}.`,
    target,
  );
}
