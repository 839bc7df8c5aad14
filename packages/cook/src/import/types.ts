import type { MeshRole, TilePlace } from '@carla/rules';

/** The names of the meshes of a map, by what CARLA's import makes of them. */
export type MeshesByRole = Record<MeshRole, string[]>;

/** The FBX of one tile. It becomes the level `<map>_Tile_<x>_<y>` beside its map's. */
export interface ImportTile extends TilePlace {
  source: string;
}

/** A map that CARLA's import would make. Its files are given by their full paths. */
export interface ImportMap {
  name: string;
  /** The level, such as `/Game/Harbor/Maps/Harbor/Harbor`. */
  packagePath: string;
  xodr: string;
  /** The FBX of a standard map; null for a tiled one. */
  source: string | null;
  tiles: ImportTile[];
  /** In metres; null for a standard map. */
  tileSize: number | null;
  useCarlaMaterials: boolean;
  /** Null when the road file could not be read. The length is in metres. */
  roads: { roads: number; junctions: number; length: number } | null;
  /** Null when one of its FBX files could not be read. */
  meshes: MeshesByRole | null;
}

/** A prop that CARLA's import would make. */
export interface ImportProp {
  name: string;
  /** The mesh that the definition will name, such as `/Game/Park/Static/Static/Bench/Bench`. */
  packagePath: string;
  source: string;
  tag: string;
  size: string;
}

/** What one JSON of the `Import` folder becomes: the folder `Content/<name>` with its definition. */
export interface ImportPackage {
  name: string;
  /** The JSON. */
  file: string;
  /** Whether the folder has no JSON yet, so that CARLA would write this one from the files that it finds. */
  isGenerated: boolean;
  maps: ImportMap[];
  props: ImportProp[];
}
