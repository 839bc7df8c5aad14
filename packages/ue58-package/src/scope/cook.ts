import { probeMapFiles, releaseRoots, type Cook, type MapFiles } from '@carla/cook';
import { PackagingError } from '@carla/report';
import { gatherFacts, type Facts } from '../facts/gather.js';
import type { Ue58BuildOptions } from '../options.js';
import { effectiveScope, type Scope } from './effective-scope.js';

export function cookOf({ checkout, engine }: Facts, { maps }: Scope): Cook {
  const { project, mountsExternalActors } = checkout;
  return {
    source: { project, engine, mountsExternalActors },
    roots: releaseRoots(
      project,
      maps.map(({ path }) => path),
    ),
  };
}

/** The package paths of the maps that a cook ships: its scope, and the map that the server starts on. */
export function shippedMaps({ roots: { maps, settings } }: Cook): string[] {
  return [
    ...new Set([...maps, ...(settings?.GameDefaultMap === undefined ? [] : [settings.GameDefaultMap])]),
  ];
}

/** Reads the road, navigation and traffic files of those maps. */
export function readMapFiles(facts: Facts, scope: Scope, signal?: AbortSignal): Promise<MapFiles[]> {
  const absent = scope.maps.filter(({ exists }) => !exists).map(({ path }) => path);
  const maps = shippedMaps(cookOf(facts, scope)).filter((path) => !absent.includes(path));
  return probeMapFiles(facts.content, maps, signal, { isUe58: true });
}

/** What a build of a UE 5.8 checkout would cook. It needs neither an engine nor a configured build tree. */
export function ue58Cook(
  root: string,
  options: Pick<Ue58BuildOptions, 'env' | 'engine' | 'maps' | 'preset'>,
): Cook {
  const facts = gatherFacts(root, options);
  const scope = effectiveScope(facts, options);
  const [problem] = options.maps ? scope.problems : [];
  if (problem) throw new PackagingError('not-found', `${problem.message}.`, { fix: problem.fix });
  return cookOf(facts, scope);
}
