import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFolder, listFolder } from '@carla/kit';
import type { PlannedArtifact } from '@carla/report';
import { PLATFORMS, readUe5Name } from '@carla/rules';
import type { Facts } from '../facts/gather.js';
import type { Scope } from '../scope/effective-scope.js';

/** The folder that a `package-<config>` target writes. */
export function packageFolder({ checkout, tree, platform }: Facts, config: string): string {
  return join(
    tree.folder,
    'Package',
    `Carla-${checkout.version ?? 'unknown'}-${PLATFORMS[platform].target}-${config}`,
  );
}

/** The predicted folder or, when the build spelt the version otherwise, the newest of this configuration. */
export function writtenFolder(facts: Facts, config: string): string {
  const predicted = packageFolder(facts, config);
  const output = dirname(predicted);
  const [newest] = listFolder(output)
    .filter((name) => readUe5Name(name) && name.endsWith(`-${PLATFORMS[facts.platform].target}-${config}`))
    .map((name) => join(output, name))
    .sort((a, b) => statSync(b).ctimeMs - statSync(a).ctimeMs);
  return isFolder(predicted) ? predicted : (newest ?? predicted);
}

/** The engine's own staging folder of a package. */
export function stagedCopyOf(folder: string): string {
  return join(folder, '../StagedBuilds', basename(folder));
}

/** @param written the folder as CARLA names it */
export function planArtifact(
  written: string,
  { ending, archived, releaseMetadata }: { ending: string; archived: boolean; releaseMetadata?: string },
  { content, checkout, platform }: Facts,
  scope: Scope,
): PlannedArtifact {
  const folder = written + ending;
  return {
    kind: 'release',
    folder,
    archive: archived ? folder + PLATFORMS[platform].archiveEnding : null,
    maps: scope.maps.map(({ path }) => path),
    props: [],
    profiles: content.profiles.map((file) => basename(file)),
    stagedCopy: stagedCopyOf(folder),
    switchesMaps: checkout.findsMapsInRegistry,
    ...(folder !== written && { writtenAs: written }),
    ...(releaseMetadata !== undefined && { releaseMetadata }),
  };
}
