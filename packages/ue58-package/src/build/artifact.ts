import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isCmakeTrue, isFolder, listFolder } from '@carla/env-probe/internal';
import type { PlannedArtifact } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import type { Scope } from '../scope/effective-scope.js';

export const NO_COMPRESSION = 'CARLA_UNREAL_PACKAGE_NO_COMPRESSION';

/** The folder that a `package-<config>` target writes. */
export function packageFolder({ checkout, tree }: Facts, config: string): string {
  return join(tree.folder, 'Package', `Carla-${checkout.version ?? 'unknown'}-Linux-${config}`);
}

/** The predicted folder or, when the build spelt the version otherwise, the newest of this configuration. */
export function writtenFolder(facts: Facts, config: string): string {
  const predicted = packageFolder(facts, config);
  const output = join(facts.tree.folder, 'Package');
  const [newest] = listFolder(output)
    .filter((name) => name.startsWith('Carla-') && name.endsWith(`-Linux-${config}`))
    .map((name) => join(output, name))
    .sort((a, b) => statSync(b).ctimeMs - statSync(a).ctimeMs);
  return isFolder(predicted) ? predicted : (newest ?? predicted);
}

/** Whether CARLA compresses the package. A first configure turns that on for release builds only. */
export function compresses(noCompression: string | undefined, { tree }: Facts): boolean {
  if (noCompression !== undefined) return !isCmakeTrue(noCompression);
  return tree.cache !== undefined || (tree.buildType ?? 'Release') === 'Release';
}

export function planArtifact(
  folder: string,
  archived: boolean,
  { content, checkout }: Facts,
  scope: Scope,
): PlannedArtifact {
  return {
    kind: 'release',
    folder,
    archive: archived ? `${folder}.tar.gz` : null,
    maps: scope.maps.map(({ path }) => path),
    props: [],
    profiles: content.profiles.map((file) => basename(file)),
    stagedCopy: join(folder, '../StagedBuilds', basename(folder)),
    switchesMaps: checkout.findsMapsInRegistry,
  };
}
