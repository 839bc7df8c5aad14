import type { PackagingError } from '@carla/report';
import {
  createMeshReader,
  createRoadReader,
  type MeshData,
  type PieceReader,
  type RoadData,
} from '@carla/rules';
import { eachPiece, type Digester } from '../../io/digest.js';
import type { FileView } from '../../view/file-view.js';
import type { PackageFile } from '../../view/package-file.js';
import type { MapFacts } from '../content.js';
import { digestFiles, type Digested } from './digest-files.js';

/** A playable map, with what its files hold or why they could not be read. */
export interface ReadMap extends MapFacts {
  roadData: RoadData | PackagingError | undefined;
  meshData: MeshData | PackagingError | undefined;
  isTrafficPointer: boolean;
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

/** @param views those that the maps' files come from */
export async function readMapFiles(
  maps: readonly MapFacts[],
  views: readonly FileView[],
  pointers: ReadonlySet<PackageFile>,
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
  const roads = await read(
    roadFiles,
    maps.map((map) => map.roads),
  );
  const meshes = await read(
    meshFiles,
    maps.map((map) => map.navigation),
  );
  return maps.map((map) => ({
    ...map,
    roadData: map.roads && roads.get(map.roads),
    meshData: map.navigation && meshes.get(map.navigation),
    isTrafficPointer: map.traffic !== undefined && pointers.has(map.traffic),
  }));
}
