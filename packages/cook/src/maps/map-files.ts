import { createReadStream } from 'node:fs';
import { join, posix } from 'node:path';
import type { Content } from '@carla/env-probe';
import {
  indexMapData,
  isPlayableMap,
  judgeTraffic,
  readMesh,
  readRoads,
  readTraffic,
  roadsFor,
  type FileVerdict,
  type KnownCarla,
  type MapData,
  type Pieces,
} from '@carla/rules';

/** What CARLA would make of a file. */
export interface JudgedFile extends FileVerdict {
  path: string;
}

/** The data files that the server would use for a map. One that is absent is undefined. */
export interface MapFiles {
  name: string;
  roads: JudgedFile | undefined;
  navigation: JudgedFile | undefined;
  traffic: JudgedFile | undefined;
}

/**
 * Reads the data of those of these maps that are playable.
 *
 * @param maps package paths
 * @param carla what is known of the checkout's version, on which a few verdicts depend
 */
export async function probeMapFiles(
  content: Content,
  maps: readonly string[],
  signal?: AbortSignal,
  carla: KnownCarla = {},
): Promise<MapFiles[]> {
  const index = indexMapData(content.mapData);
  const inContent = (file: string | undefined): string | undefined => file && join(content.folder, file);
  const found: MapFiles[] = [];
  for (const map of maps.filter((path) => isPlayableMap(path, true))) {
    const { roads, navigation, traffic } = index.find(map);
    const paths = { roads: inContent(roads), navigation: inContent(navigation), traffic: inContent(traffic) };
    found.push(await judgeMapFiles(posix.basename(map), paths, carla, signal));
  }
  return found;
}

/** Judges the data files of one map, given their full paths, with the readers that `inspect` uses. */
export async function judgeMapFiles(
  name: string,
  paths: MapData,
  carla: KnownCarla,
  signal?: AbortSignal,
): Promise<MapFiles> {
  const read = async <T>(
    path: string | undefined,
    reader: (pieces: Pieces) => Promise<T>,
  ): Promise<T | undefined> => (path === undefined ? undefined : reader(createReadStream(path, { signal })));
  const at = (path: string | undefined, verdict: FileVerdict | undefined): JudgedFile | undefined =>
    path === undefined || verdict === undefined ? undefined : { ...verdict, path };
  const roads = await read(paths.roads, readRoads);
  const cache = await read(paths.traffic, readTraffic);
  return {
    name,
    roads: at(paths.roads, roads && roadsFor(roads, carla)),
    navigation: at(paths.navigation, await read(paths.navigation, readMesh)),
    traffic: at(paths.traffic, cache && judgeTraffic(cache, roads, carla)),
  };
}
