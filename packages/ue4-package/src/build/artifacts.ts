import { basename, dirname, join } from 'node:path';
import { isSamePlace } from '@carla/env-probe/internal';
import type { PlannedArtifact } from '@carla/report';
import type { NamedDefinition } from '../definitions/load.js';
import type { Facts } from '../facts/gather.js';
import type { Request } from './request.js';

/** What earlier runs left that this one would build on. */
export interface StaleOutput {
  tars: string[];
  /** Those that it would append to if it dirtied the checkout on the way, as CARLA's scripts can. */
  dirtyTars: string[];
  /** Staged trees, and the temporary prop map, which CARLA does not overwrite. */
  folders: string[];
}

/** The packages that Package.sh writes for a request, by its naming rules. */
export function expectedArtifacts(facts: Facts, request: Request, tag: string): PlannedArtifact[] {
  const { config, zip, cleanIntermediate, fastArchive, targetArchive } = request;
  const inDist = (name: string): string => join(facts.layout.dist, outputName(name, tag, request));

  const release: PlannedArtifact = {
    kind: 'release',
    folder: cleanIntermediate && !fastArchive ? null : inDist(`CARLA_${config}`),
    archive: zip ? `${inDist(config === 'Shipping' ? 'CARLA' : `CARLA_${config}`)}.tar.gz` : null,
    maps: [...facts.releaseMaps.map(({ path }) => path), ...facts.pluginMaps],
    props: [],
    profiles: [],
  };
  const assetPackage = (name: string, members: NamedDefinition[]): PlannedArtifact => ({
    kind: 'asset-package',
    folder: cleanIntermediate ? null : inDist(name),
    archive: zip ? `${inDist(name)}.tar.gz` : null,
    maps: members.flatMap(({ definition }) => definition?.maps.map(({ packagePath }) => packagePath) ?? []),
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

/** Matches whole names, so that `Foo` is not held up by `Foo_Bar` or by another version's files. */
export function findStaleOutput(
  { layout, scripts, distNames, content }: Facts,
  request: Request,
  tag: string,
): StaleOutput {
  const { assetPackages, targetArchive, zip } = request;
  const present = (names: string[], extension: string, version = tag): string[] =>
    [...new Set(names)]
      .map((name) => outputName(name, version, request) + extension)
      .filter((name) => distNames.includes(name))
      .map((name) => join(layout.dist, name));

  const loneTars = scripts.appendsLonePackages ? assetPackages : [];
  const merged = targetArchive === undefined ? [] : [targetArchive];
  const appended = zip ? (targetArchive === undefined ? loneTars : merged) : [];
  const propMaps = assetPackages
    .map((name) => `${name}/Maps/PropsMap`)
    .filter((folder) => content.maps.includes(`/Game/${folder}/PropsMap`))
    .map((folder) => join(layout.content, folder));
  return {
    tars: present(appended, '.tar'),
    dirtyTars: present(appended, '.tar', `${tag}-dirty`),
    folders: [...present([...assetPackages, ...merged], ''), ...propMaps],
  };
}

function outputName(name: string, tag: string, { archiveSuffix }: Request): string {
  return [name, tag, ...(archiveSuffix === undefined ? [] : [archiveSuffix])].join('_');
}
