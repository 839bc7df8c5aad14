import { createHash } from 'node:crypto';
import { PackagingError } from '@carla/report';
import {
  createMeshReader,
  createRoadReader,
  createTrafficReader,
  judgeTraffic,
  MAP_DATA_KINDS,
  roadsFor,
  type FileVerdict,
  type KnownCarla,
  type MapDataKind,
  type MeshData,
  type PieceReader,
  type RoadData,
} from '@carla/rules';
import { eachPiece, type Digester } from '../../io/digest.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import type { MapFacts } from '../content.js';
import type { PackageFacts } from '../facts.js';
import { digestFiles, type Digested } from './digest-files.js';

/** A data file of a pack that the server ignores, because the base has one for the same map. */
export interface UnusedFile {
  kind: MapDataKind;
  path: string;
  /** The path of the base's file. */
  served: string;
  /** Whether the two files differ, or the error that kept one of them from being read. */
  differs: boolean | PackagingError;
}

/** A playable map, with what its files hold or why they could not be read. */
export interface ReadMap extends MapFacts {
  roadData: RoadData | PackagingError | undefined;
  meshData: MeshData | PackagingError | undefined;
  trafficData: FileVerdict | PackagingError | undefined;
  unusedFiles: UnusedFile[];
}

function digesterOf<T>(pattern: RegExp, create: () => PieceReader<T>): Digester<T> {
  return {
    wants: (path) => pattern.test(path),
    *digest(size) {
      const reader = create();
      yield* eachPiece(size, (piece) => reader.write(piece));
      return reader.end();
    },
  };
}

export const roadFiles: Digester<RoadData> = digesterOf(/\.xodr$/i, createRoadReader);
export const meshFiles: Digester<MeshData> = digesterOf(/\/Nav\/.*\.bin$/i, createMeshReader);
const trafficFiles = digesterOf(/\/TM\/.*\.bin$/i, createTrafficReader);

/**
 * A hash that is the same for two data files with the same meaning. A checkout on Windows may add a byte order mark and
 * CRLF to a road file.
 */
const fingerprints: Digester<string> = {
  // Only UE 5.8 has packs.
  wants: (path) => /(?:\.xodr|\/(?:Nav|TM)\/.*\.bin)$/i.test(path) && !/(?:^|\/)CarlaUE4\//.test(path),
  *digest(size, path) {
    const hash = createHash('sha256');
    const isText = /\.xodr$/i.test(path);
    let unwanted = /^\xEF\xBB\xBF|\r/g;
    yield* eachPiece(size, (piece) => {
      if (isText) hash.update(piece.toString('latin1').replace(unwanted, ''), 'latin1');
      else hash.update(piece);
      unwanted = /\r/g;
    });
    return hash.digest('hex');
  },
};

/** The analysers of map data to run while an archive is read. */
export const MAP_FILE_DIGESTERS: readonly Digester<unknown>[] = [
  roadFiles,
  meshFiles,
  trafficFiles,
  fingerprints,
];

/**
 * What the package tells about the CARLA that will run it. An add-on's `version` is its own, so only a release's is
 * used.
 */
export function carlaOf({ kind, engine, version, baseRelease, packs }: PackageFacts): KnownCarla {
  return {
    engine,
    version: kind === 'release' ? version : null,
    isUe58: baseRelease !== undefined || packs.length > 0,
  };
}

/** @param views those that the maps' files come from */
export async function readMapFiles(
  maps: readonly MapFacts[],
  views: readonly FileView[],
  carla: KnownCarla,
  mayReread: boolean,
): Promise<ReadMap[]> {
  const read = async <T>(digester: Digester<T>, files: (PackageFile | undefined)[]): Promise<Digested<T>> => {
    const wanted = new Set(files);
    const results: Digested<T> = new Map();
    for (const view of views) {
      const own = view.files.filter((file) => wanted.has(file));
      for (const [file, result] of await digestFiles(view, digester, own, mayReread))
        results.set(file, result);
    }
    return results;
  };
  const served = (kind: MapDataKind): (PackageFile | undefined)[] => maps.map((map) => map[kind]);
  const roads = await read(roadFiles, served('roads'));
  const meshes = await read(meshFiles, served('navigation'));
  const caches = await read(trafficFiles, served('traffic'));
  const prints = await read(
    fingerprints,
    maps.flatMap(rivalsOf).flatMap(([, ...files]) => files),
  );

  return maps.map((map) => {
    const roadData = map.roads && roads.get(map.roads);
    const cache = map.traffic && caches.get(map.traffic);
    const readRoads = roadData instanceof PackagingError ? undefined : roadData;
    return {
      ...map,
      roadData: readRoads === undefined ? roadData : roadsFor(readRoads, carla),
      meshData: map.navigation && meshes.get(map.navigation),
      trafficData:
        cache === undefined || cache instanceof PackagingError
          ? cache
          : judgeTraffic(cache, readRoads, carla),
      unusedFiles: rivalsOf(map).map(([kind, used, unused]) => {
        const both = [prints.get(used), prints.get(unused)];
        const differs = both.find((print) => print instanceof PackagingError) ?? both[0] !== both[1];
        return { kind, path: unused.path, served: used.path, differs };
      }),
    };
  });
}

function rivalsOf(map: MapFacts): [kind: MapDataKind, used: PackageFile, unused: PackageFile][] {
  return MAP_DATA_KINDS.flatMap((kind) => {
    const [used, unused] = [map[kind], map.passedOver[kind]];
    return used === undefined || unused === undefined ? [] : [[kind, used, unused]];
  });
}
