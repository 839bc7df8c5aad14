import { createReadStream } from 'node:fs';
import { join, posix } from 'node:path';
import { indexMapData, isPlayableMap, readMesh, readRoads, type FileVerdict } from '@carla/rules';
import { isPointerFile } from './placeholders.js';
import type { Content } from './scan.js';

/** What CARLA would make of a file. */
export interface JudgedFile extends FileVerdict {
  path: string;
}

/** The data files that the server would use for a map. One that is absent is undefined. */
export interface MapFiles {
  name: string;
  roads: JudgedFile | undefined;
  navigation: JudgedFile | undefined;
  /** The Traffic Manager's cache, if it is a Git LFS pointer. Its format is not read. */
  trafficPointer: string | undefined;
}

/**
 * Reads the data of those of these maps that are playable, with the readers that `inspect` uses.
 *
 * @param maps package paths
 */
export async function probeMapFiles(
  content: Content,
  maps: readonly string[],
  signal?: AbortSignal,
): Promise<MapFiles[]> {
  const index = indexMapData(content.mapData);
  const judge = async (
    file: string | undefined,
    read: (pieces: AsyncIterable<Uint8Array>) => Promise<FileVerdict>,
  ): Promise<JudgedFile | undefined> => {
    if (file === undefined) return undefined;
    const path = join(content.folder, file);
    return { ...(await read(createReadStream(path, { signal }))), path };
  };

  const found: MapFiles[] = [];
  for (const map of maps.filter((path) => isPlayableMap(path, true))) {
    const { roads, navigation, traffic } = index.find(map);
    const cache = traffic && join(content.folder, traffic);
    found.push({
      name: posix.basename(map),
      roads: await judge(roads, readRoads),
      navigation: await judge(navigation, readMesh),
      trafficPointer: cache && isPointerFile(cache) ? cache : undefined,
    });
  }
  return found;
}
