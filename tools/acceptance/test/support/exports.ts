import { join } from 'node:path';
import { fbxFile, meshFile, roadFile, writeTree } from '@carla/fixtures';

// What a map's author puts into `Import`: a plain map, a tiled map and a prop.
export const HARBOR = { 'Harbor/Harbor.fbx': fbxFile(), 'Harbor/Harbor.xodr': roadFile() };
export const VALLEY = {
  ...Object.fromEntries(['0_0', '1_0', '2_0'].map((place) => [`Valley/Valley_Tile_${place}.fbx`, fbxFile()])),
  'Valley/Valley.xodr': roadFile(),
};
export const BENCH = { 'Park/Bench.fbx': fbxFile({ meshes: ['Bench'] }) };

/** Stands in for `make build.utils`, which a checkout needs before it can build navigation data. */
export function addNavigationTools(root) {
  return writeTree(join(root, 'Util/DockerUtils/dist'), {
    'mesh.template': meshFile(),
    FBX2OBJ: { content: '#!/bin/sh\necho "o $1" >"$2"\n', mode: 0o755 },
    RecastBuilder: { content: '#!/bin/sh\ncp mesh.template "${1%.obj}.bin"\n', mode: 0o755 },
  });
}
