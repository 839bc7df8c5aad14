import { join } from 'node:path';
import { assetFiles, noise, writeIoStore, writePak, writeTree } from '@carla/fixtures';
import { scratch } from '../support.js';

export interface Asset {
  imports?: string[];
  /** Soft references, which a cook leaves as names. */
  names?: string[];
  /** The size of its `.ubulk`. */
  bulk?: number;
}

export const TOWN_A = '/Game/Carla/Maps/TownA';
export const TOWN_B = '/Game/Carla/Maps/TownB';
export const LAYER = '/Game/Carla/Maps/Sublevels/TownA_Props';
export const CELL = '/Game/Carla/Maps/TownB/_Generated_/Cell0';
export const TILE = '/Game/Carla/Maps/TownB_Tile_0_1';
export const HOST = '/Game/Carla/Maps/OpenDriveMap';

export const ASSETS: Record<string, Asset> = {
  [TOWN_A]: { imports: ['/Game/Static/Tree', '/Game/Static/Rock_1'], names: [LAYER] },
  [LAYER]: { imports: ['/Game/Static/Bench'] },
  [TOWN_B]: {},
  [CELL]: { imports: ['/Game/Static/Tree'] },
  [TILE]: { imports: ['/Game/Static/Road'] },
  [HOST]: { imports: ['/Game/Static/Road'] },
  '/Game/Static/Tree': { imports: ['/Game/Static/Bark'], bulk: 100_000 },
  '/Game/Static/Bark': { imports: ['/Game/Static/Tree'], bulk: 40_000 },
  '/Game/Static/Bench': { bulk: 20_000 },
  '/Game/Static/Road': { bulk: 9000 },
  '/Game/Static/Rock_1': {},
  '/Game/Static/Rock_2': { bulk: 300_000 },
};

export const STORAGES = ['loose', 'pak', 'iostore'] as const;

const isLevel = (path: string) => path.includes('/Maps/');

/** A small release that holds the assets in one of the three ways. */
export async function release(storage: (typeof STORAGES)[number], assets = ASSETS, options = {}) {
  const folder = scratch('Release');
  const project = storage === 'iostore' ? 'CarlaUnreal' : 'CarlaUE4';
  const stemOf = (path: string) => `${project}/Content/${path.slice('/Game/'.length)}`;
  const entries = Object.entries(assets).flatMap(([path, { imports = [], names = [], bulk }]) => {
    const spec = { path, cooked: true, className: isLevel(path) ? 'World' : 'StaticMesh', imports };
    return [
      ...(storage === 'iostore'
        ? [{ path: `${stemOf(path)}.${isLevel(path) ? 'umap' : 'uasset'}`, imports, names }]
        : Object.entries(assetFiles(stemOf(path), { ...spec, softReferences: names })).map(
            ([file, content]) => ({ path: file, content }),
          )),
      ...(bulk === undefined ? [] : [{ path: `${stemOf(path)}.ubulk`, content: noise(bulk) }]),
    ];
  });
  await writeTree(folder, {
    [`${project}.sh`]: '#!/bin/sh\n',
    [`${project}/Content/Paks/`]: '',
    [`${project}/Content/Carla/Maps/OpenDrive/TownA.xodr`]: '<OpenDRIVE/>',
    ...(storage === 'loose' && Object.fromEntries(entries.map(({ path, content }) => [path, content]))),
  });
  const paks = join(folder, project, 'Content/Paks');
  if (storage === 'pak') writePak(join(paks, 'pakchunk0.pak'), entries, { method: 'Zlib', ...options });
  if (storage === 'iostore') await writeIoStore(join(paks, 'pakchunk0'), entries, options);
  return folder;
}
