import { join } from 'node:path';
import type { BuildPlan } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import { outputName, predictedTag } from './artifacts.js';
import type { Request } from './request.js';

/** What earlier runs left that this one would build on. */
export interface StaleOutput {
  tars: string[];
  /** Those that it would append to if it dirtied the checkout on the way, as CARLA's scripts can. */
  dirtyTars: string[];
  /** Staged trees that would be packaged again, and the temporary prop map, which CARLA does not overwrite. */
  folders: string[];
  /** The merged tree of a target archive. Package.sh adds to it, but makes the archive without it. */
  unused: string[];
}

/** Matches whole names, so that `Foo` is not held up by `Foo_Bar` or by another version's files. */
export function findStaleOutput(facts: Facts, request: Request): StaleOutput {
  const { layout, scripts, distNames, content } = facts;
  const { assetPackages, targetArchive, zip } = request;
  const tag = predictedTag(facts);
  const present = (names: string[], extension: string, version = tag): string[] =>
    names
      .map((name) => outputName(name, version, request) + extension)
      .filter((name) => distNames.includes(name))
      .map((name) => join(layout.dist, name));

  const loneTars = scripts.appendsLonePackages ? assetPackages : [];
  const appended = zip ? (targetArchive === undefined ? loneTars : [targetArchive]) : [];
  const merged =
    targetArchive === undefined || assetPackages.includes(targetArchive) ? [] : present([targetArchive], '');
  const propMaps = assetPackages
    .map((name) => `${name}/Maps/PropsMap`)
    .filter((folder) => content.maps.includes(`/Game/${folder}/PropsMap`))
    .map((folder) => join(layout.content, folder));
  return {
    tars: present(appended, '.tar'),
    dirtyTars: present(appended, '.tar', `${tag}-dirty`),
    folders: [...present(assetPackages, ''), ...(zip ? [] : merged), ...propMaps],
    unused: zip ? merged : [],
  };
}

/** What the `clean` option removes before the cook. */
export function pathsToClean({ tars, dirtyTars, folders, unused }: StaleOutput): string[] {
  return [...tars, ...dirtyTars, ...folders, ...unused];
}

/** The step that removes these paths; none for none. */
export function removal(paths: string[]): BuildPlan['steps'] {
  return paths.length > 0 ? [{ kind: 'remove', paths }] : [];
}
