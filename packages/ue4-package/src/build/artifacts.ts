import { basename, dirname, join } from 'node:path';
import { isSamePlace } from '@carla/kit';
import type { PlannedArtifact } from '@carla/report';
import { isDeclaredSubLevel, PLATFORMS } from '@carla/rules';
import type { NamedDefinition } from '../definitions/load.js';
import type { Facts } from '../facts/gather.js';
import type { Request } from './request.js';

/** The version that Package.sh is expected to name its files after. */
export function predictedTag({ tag }: Facts): string {
  return 'tag' in tag ? tag.tag : 'unknown';
}

/** The packages that Package.sh writes for a request, by its naming rules. */
export function expectedArtifacts(facts: Facts, request: Request, tag: string): PlannedArtifact[] {
  const { config, zip, cleanIntermediate, fastArchive, targetArchive } = request;
  const { archiveEnding } = PLATFORMS[facts.layout.platform];
  const inDist = (name: string): string => join(facts.layout.dist, outputName(name, tag, request));

  const release: PlannedArtifact = {
    kind: 'release',
    folder: cleanIntermediate && !fastArchive ? null : inDist(`CARLA_${config}`),
    archive: zip ? inDist(config === 'Shipping' ? 'CARLA' : `CARLA_${config}`) + archiveEnding : null,
    maps: [...facts.releaseMaps.map(({ path }) => path), ...facts.pluginMaps],
    props: [],
    profiles: [],
  };
  const isStaged = targetArchive === undefined || facts.scripts.mergesStaging;
  const assetPackage = (name: string, members: NamedDefinition[]): PlannedArtifact => ({
    kind: 'asset-package',
    folder: cleanIntermediate || !isStaged ? null : inDist(name),
    archive: zip ? inDist(name) + archiveEnding : null,
    // An absent sub-level only warns, and the definition in the package says which they are.
    maps: members
      .flatMap(({ definition }) => definition?.maps ?? [])
      .flatMap((map) => (isDeclaredSubLevel(map) ? [] : [map.packagePath])),
    props: members.flatMap(({ definition }) => definition?.props.map(({ path }) => path) ?? []),
    profiles: [],
  });

  const assetPackages =
    targetArchive === undefined
      ? facts.definitions.map((member) => assetPackage(member.name, [member]))
      : [assetPackage(targetArchive, facts.definitions)];
  return request.buildsRelease ? [release, ...assetPackages] : assetPackages;
}

/** A release as Package.sh named it in its last lines, where that is in `Dist/`. Forks have rules of their own. */
export function atLoggedPath(artifact: PlannedArtifact, loggedPath: string | null): PlannedArtifact {
  const field = loggedPath?.endsWith('.tar.gz') ? 'archive' : 'folder';
  const predicted = artifact[field];
  if (artifact.kind !== 'release' || loggedPath === null || predicted === null) return artifact;
  const dist = dirname(predicted);
  return isSamePlace(dirname(loggedPath), dist)
    ? { ...artifact, [field]: join(dist, basename(loggedPath)) }
    : artifact;
}

export function outputName(name: string, tag: string, { archiveSuffix }: Request): string {
  return [name, tag, ...(archiveSuffix === undefined ? [] : [archiveSuffix])].join('_');
}
