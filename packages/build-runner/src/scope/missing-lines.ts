import { posix } from 'node:path';
import { stagingLine } from '@carla/rules';
import type { StagedMap } from '../checks/staging.js';

/** The ini lines that would stage all that a release's maps and post-process profiles lack. */
export function missingLines({
  maps,
  unstagedProfiles = [],
  stagedFolders,
}: {
  maps: readonly StagedMap[];
  unstagedProfiles?: readonly string[];
  stagedFolders: readonly string[];
}): string[] {
  const folders = [
    ...maps.flatMap((map) => map.unstagedFolders),
    ...unstagedProfiles.map((file) => posix.dirname(file)),
  ];
  return [...new Set(folders)].flatMap((folder) => [
    // Unreal takes a line that differs only in letter case for a repeat, so the wrong one has to go first.
    ...stagedFolders
      .filter((staged) => staged.toLowerCase() === folder.toLowerCase())
      .map((staged) => `-${stagingLine(staged).slice(1)}`),
    stagingLine(folder),
  ]);
}
