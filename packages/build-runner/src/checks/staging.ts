import { posix } from 'node:path';
import type { Content } from '@carla/env-probe';
import { indexMapData, isPlayableMap } from '@carla/pak-inspector/map-rules';
import { fail, pass, type DataState, type Finding, type ScopedMap } from '@carla/report';

/** A map to be cooked, with the folders that would have to be staged for all its data to ship. */
export interface StagedMap extends ScopedMap {
  unstagedFolders: string[];
}

/** Whether a file, relative to `Content/`, lies below one of the staged folders. */
export function isStaged(file: string, stagedFolders: readonly string[]): boolean {
  return stagedFolders.some((folder) => file.toLowerCase().startsWith(`${folder.toLowerCase()}/`));
}

/** Works out which of each map's data files exist, and which a release would get. */
export function describeStaging(
  maps: readonly string[],
  content: Content,
  stagedFolders: readonly string[],
): StagedMap[] {
  const present = indexMapData(content.mapData);
  const staged = indexMapData(content.mapData.filter((file) => isStaged(file, stagedFolders)));
  const existing = new Set(content.maps.map((path) => path.toLowerCase()));

  return maps.map((path) => {
    const [found, shipped] = [present.find(path), staged.find(path)];
    const kinds = ['roads', 'navigation', 'traffic'] as const;
    const state = (kind: (typeof kinds)[number]): DataState => {
      if (shipped[kind] !== undefined) return 'staged';
      return found[kind] === undefined ? 'missing' : 'unstaged';
    };
    const playable = isPlayableMap(path, true);
    return {
      name: posix.basename(path),
      path,
      exists: existing.has(path.toLowerCase()),
      playable,
      roads: state('roads'),
      navigation: state('navigation'),
      traffic: state('traffic'),
      unstagedFolders: kinds
        .filter((kind) => playable && state(kind) === 'unstaged')
        .map((kind) => posix.dirname(found[kind] ?? '')),
    };
  });
}

/** The ini line that stages a folder. */
export function stagingLine(folder: string): string {
  return `+DirectoriesToAlwaysStageAsUFS=(Path="${folder}")`;
}

/** Where the server looks for a map's roads, relative to `Content/`. */
export function expectedRoadFile(mapPath: string): string {
  return posix.join(
    posix.dirname(mapPath.slice('/Game/'.length)),
    'OpenDrive',
    `${posix.basename(mapPath)}.xodr`,
  );
}

/**
 * `road-staging`: each playable map's `.xodr` exists and would ship.
 *
 * @param fixFor words the fix, given the ini line that is missing
 */
export function checkRoadStaging(maps: readonly StagedMap[], fixFor: (line: string) => string): Finding[] {
  const playable = maps.filter((map) => map.playable && map.exists);
  const problems = playable.flatMap(({ name, path, roads, unstagedFolders: [folder = ''] }) => {
    if (roads === 'staged') return [];
    const [message, fix] =
      roads === 'missing'
        ? [
            `${name} has no .xodr where the server looks`,
            `Put its OpenDRIVE file at Content/${expectedRoadFile(path)}.`,
          ]
        : [`${name} would be cooked without its roads: ${folder} is not staged`, fixFor(stagingLine(folder))];
    return [fail('road-staging', message, fix)];
  });
  if (problems.length > 0 || playable.length === 0) return problems;
  return [pass('road-staging', 'The .xodr of every playable map will be staged')];
}
