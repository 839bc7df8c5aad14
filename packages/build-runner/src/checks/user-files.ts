import { existsSync, lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { briefList, isFile, isFolder, isSamePlace, leavesPackage } from '@carla/kit';
import {
  fail,
  option,
  pass,
  warn,
  type BuildPlan,
  type Checkout,
  type Finding,
  type TaskOptions,
} from '@carla/report';
import { isEnvFile } from '@carla/rules';
import { deliverableOf } from '../artifacts/paths.js';
import { vetArchive } from '../clean/vet.js';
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

const MOVE_OUT = 'Move them out of the folder, or move the folder away.';
const GIVE_UP = `To give them up, pass ${option('ignore', 'user-files')}.`;

/**
 * `user-files`: the folders that a build replaces hold only what builds wrote.
 *
 * @param isFastArchive whether we write the archive, and not CARLA
 */
export function checkUserFiles(
  root: string,
  replaced: readonly ReplacedFolder[],
  isFastArchive = false,
): Finding[] {
  const present = replaced.filter(({ folder }) => isFolder(folder));
  const problems = present.flatMap((folder) => checkFolder(root, folder, isFastArchive));
  if (problems.length > 0 || present.length === 0) return problems;
  return [pass('user-files', 'The folders that this build replaces hold nothing that someone added')];
}

/** `user-files`: an archive that a build replaces was not repacked since an earlier build recorded it. */
export async function checkReplacedArchives(
  checkout: Checkout,
  { artifacts }: BuildPlan,
  { signal, onProgress }: TaskOptions,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const path of artifacts.flatMap(({ archive }) => archive ?? []).filter(isFile)) {
    const record = readOutputRecord(checkout.root, path);
    // CARLA's own build leaves no record, and a killed one leaves half an archive.
    if (record === undefined || record.rebuildingSince !== undefined) continue;
    const reason = await vetArchive(checkout, path, { signal, onProgress, readsArchives: true });
    if (reason === undefined) continue;
    const message = `This build would replace ${basename(path)}, which was changed after the last build: ${reason}`;
    findings.push(
      fail('user-files', message, `Move or rename the archive to keep its files. ${GIVE_UP}`, path),
    );
  }
  return findings;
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
  isFastArchive: boolean,
): Finding[] {
  const record = readOutputRecord(root, folder);
  const theirs = findUserFiles(stampFiles(folder), record, ({ path }) => isInLayout(path));
  const lost = theirs.filter(({ path, reason }) => reason === 'changed' || !spares?.(path));
  if (lost.length > 0) {
    const message = `This build would replace ${basename(folder)}, which holds ${describeUserFiles(lost)}`;
    const fix = `Move or rename the folder to keep them. ${GIVE_UP}`;
    return [fail('user-files', message, fix, folder)];
  }
  if (theirs.length === 0) return [];
  // Our archiver leaves `.env` files out and refuses links that lead out. CARLA's takes whatever is there.
  const isLinkOut = (path: string): boolean =>
    existsSync(join(folder, path)) && leavesPackage(join(folder, path), folder);
  const unfit = theirs.map(({ path }) => path).filter(isFastArchive ? isLinkOut : isEnvFile);
  if (unfit.length > 0) {
    const harm = isFastArchive
      ? 'A link that leads out of the package cannot be archived'
      : 'A file of passwords would be shipped with the new package';
    return [fail('user-files', `${harm}: ${briefList(unfit)} in ${basename(folder)}`, MOVE_OUT, folder)];
  }
  const message = `${basename(folder)} holds ${describeUserFiles(theirs)}, which would become part of the new package`;
  return [warn('user-files', message, MOVE_OUT, folder)];
}
