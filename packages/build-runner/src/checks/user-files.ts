import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFolder, isSamePlace } from '@carla/kit';
import { fail, option, pass, warn, type BuildPlan, type Finding } from '@carla/report';
import { deliverableOf } from '../artifacts/paths.js';
import { isInCarlaLayout } from '../ownership/layout.js';
import { readOutputRecord } from '../ownership/output-record.js';
import { stampFiles } from '../ownership/stamps.js';
import { describeUserFiles, findUserFiles } from '../ownership/user-files.js';

/** A folder that a build deletes or writes into. The paths that its functions take are relative to it. */
export interface ReplacedFolder {
  folder: string;
  /** Whether the build leaves a file that someone added at this path. Default: the whole folder goes. */
  spares?: (path: string) => boolean;
  /** Whether builds put a file at this path; asked when the folder has no record. Default: CARLA's package layout. */
  isInLayout?: (path: string) => boolean;
}

/** `user-files`: the folders that a build replaces hold only what builds wrote. */
export function checkUserFiles(root: string, replaced: readonly ReplacedFolder[]): Finding[] {
  const present = replaced.filter(({ folder }) => isFolder(folder));
  const problems = present.flatMap((folder) => checkFolder(root, folder));
  if (problems.length > 0 || present.length === 0) return problems;
  return [pass('user-files', 'The folders that this build replaces hold nothing that someone added')];
}

/** The folders in the destination that `force` replaces. A link there is replaced without what it leads to. */
export function replacedInDestination({
  destination,
  outputFolder,
  artifacts,
}: Pick<BuildPlan, 'destination' | 'outputFolder' | 'artifacts'>): ReplacedFolder[] {
  if (!destination?.replace || isSamePlace(destination.folder, outputFolder)) return [];
  return artifacts
    .map((artifact) => ({ folder: join(destination.folder, basename(deliverableOf(artifact))) }))
    .filter(({ folder }) => isFolder(folder) && !lstatSync(folder).isSymbolicLink());
}

function checkFolder(
  root: string,
  { folder, spares, isInLayout = isInCarlaLayout }: ReplacedFolder,
): Finding[] {
  const record = readOutputRecord(root, folder);
  const theirs = findUserFiles(stampFiles(folder), record, ({ path }) => isInLayout(path));
  const lost = theirs.filter(({ path, reason }) => reason === 'changed' || !spares?.(path));
  if (lost.length > 0) {
    const message = `This build would replace ${basename(folder)}, which holds ${describeUserFiles(lost)}`;
    const fix = `Move or rename the folder to keep them. To give them up, pass ${option('ignore', 'user-files')}.`;
    return [fail('user-files', message, fix, folder)];
  }
  if (theirs.length === 0) return [];
  const message = `${basename(folder)} holds ${describeUserFiles(theirs)}, which would become part of the new package`;
  return [warn('user-files', message, 'Move them out of the folder, or move the folder away.', folder)];
}
