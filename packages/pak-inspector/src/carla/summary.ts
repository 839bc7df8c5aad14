import { PackagingError, type PackagedMap, type PackageSummary } from '@carla/report';
import { nameOf } from '../io/paths.js';
import type { ReadMap } from './contents/map-files.js';
import type { Evidence } from './evidence.js';

export function summarize({ facts, maps, size, ros2 }: Evidence): PackageSummary {
  const { kind, engine, platform, config, version, commits } = facts;
  return { kind, engine, platform, config, maps: maps.map(summarizeMap), version, commits, size, ros2 };
}

/** A file that could not be read gets the benefit of the doubt, unless it is damaged. */
function summarizeMap(map: ReadMap): PackagedMap {
  const { path, roads, navigation, traffic, roadData, meshData } = map;
  const holds = (data: ReadMap['roadData' | 'meshData'], unusable: string): boolean =>
    data !== undefined &&
    (data instanceof PackagingError ? data.code !== 'damaged' : data.status !== unusable);
  const isMeasured =
    !(roadData instanceof PackagingError) && (roadData?.status === 'pass' || roadData?.status === 'warn');
  return {
    name: nameOf(path),
    path,
    roads: holds(roadData, 'fail'),
    navigation: map.hasCookedMesh || holds(meshData, 'warn'),
    traffic: traffic !== undefined && !map.isTrafficPointer,
    roadLength: isMeasured ? Math.round(roadData.length) : null,
    files: {
      roads: roads?.path ?? null,
      navigation: navigation?.path ?? null,
      traffic: traffic?.path ?? null,
    },
  };
}
