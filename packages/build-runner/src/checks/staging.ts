import { posix } from 'node:path';
import type { Content } from '@carla/env-probe';
import { about, fail, pass, type DataState, type Finding, type ScopedMap } from '@carla/report';
import {
  expectedDataFile,
  indexMapData,
  isPlayableMap,
  isStaged,
  MAP_DATA_KINDS,
  stagingLine,
  type MapDataKind,
} from '@carla/rules';

/** A map to be cooked, with the folders that would have to be staged for all its data to ship. */
export interface StagedMap extends ScopedMap {
  unstagedFolders: string[];
  /** A staged folder that would hold its roads, but for its letter case. */
  misspeltFolder?: string;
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
    const state = (kind: MapDataKind): DataState => {
      if (shipped[kind] !== undefined) return 'staged';
      return found[kind] === undefined ? 'missing' : 'unstaged';
    };
    const playable = isPlayableMap(path, true);
    const unstagedRoads = state('roads') === 'unstaged' ? found.roads?.toLowerCase() : undefined;
    const misspeltFolder = stagedFolders.find((folder) =>
      unstagedRoads?.startsWith(`${folder.toLowerCase()}/`),
    );
    return {
      name: posix.basename(path),
      path,
      exists: existing.has(path.toLowerCase()),
      playable,
      roads: state('roads'),
      navigation: state('navigation'),
      traffic: state('traffic'),
      unstagedFolders: MAP_DATA_KINDS.filter((kind) => playable && state(kind) === 'unstaged').map((kind) =>
        posix.dirname(found[kind] ?? ''),
      ),
      ...(misspeltFolder !== undefined && { misspeltFolder }),
    };
  });
}

/** A map as a report shows it. */
export function scopedMapOf({
  name,
  path,
  exists,
  playable,
  roads,
  navigation,
  traffic,
}: StagedMap): ScopedMap {
  return { name, path, exists, playable, roads, navigation, traffic };
}

/**
 * `road-staging`: each playable map's `.xodr` exists and would ship.
 *
 * @param fixFor words the fix, given the ini line that is missing
 */
export function checkRoadStaging(maps: readonly StagedMap[], fixFor: (line: string) => string): Finding[] {
  const playable = maps.filter((map) => map.playable && map.exists);
  if (playable.length === 0) return [];
  const problems = playable
    .filter(({ roads }) => roads !== 'staged')
    .map((map) => about(map.name, fail('road-staging', ...whyNoRoads(map, fixFor))));
  return problems.length > 0
    ? problems
    : [pass('road-staging', 'The .xodr of every playable map will be staged')];
}

function whyNoRoads(
  { name, path, roads, unstagedFolders: [folder = ''], misspeltFolder }: StagedMap,
  fixFor: (line: string) => string,
): [message: string, fix: string] {
  if (roads === 'missing') {
    return [
      `${name} has no .xodr where the server looks`,
      `Put its OpenDRIVE file at Content/${expectedDataFile(path, 'roads')}.`,
    ];
  }
  const roadless = `${name} would be cooked without its roads`;
  if (misspeltFolder === undefined)
    return [`${roadless}: ${folder} is not staged`, fixFor(stagingLine(folder))];
  return [
    `${roadless}: the staging line for ${misspeltFolder} differs from the folder in letter case`,
    `In DefaultGame.ini, change that line to ${stagingLine(folder.slice(0, misspeltFolder.length))}`,
  ];
}
