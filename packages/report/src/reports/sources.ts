import * as z from 'zod/mini';
import { object } from './object.js';

const names = z.array(z.string());

const meshesByRole = object({
  road: names,
  roadLine: names,
  sidewalk: names,
  /** Every mesh that is named as nothing else, buildings included. */
  terrain: names,
  /** Those that CARLA keeps out of the level, for "light" or "sign" in a name. */
  leftOut: names,
});

/** The names of the meshes of a map, by what CARLA's import makes of them. */
export type MeshesByRole = z.infer<typeof meshesByRole>;

const roadTotals = object({
  roads: z.number(),
  junctions: z.number(),
  /** Of all roads, in metres. */
  length: z.number(),
});

const importTile = object({ x: z.number(), y: z.number(), source: z.string() });

/** The FBX of one tile. It becomes the level `<map>_Tile_<x>_<y>` beside its map's. */
export type ImportTile = z.infer<typeof importTile>;

const importMap = object({
  name: z.string(),
  /** The level, such as `/Game/Harbor/Maps/Harbor/Harbor`. */
  packagePath: z.string(),
  xodr: z.string(),
  /** The FBX of a standard map; null for a tiled one. */
  source: z.nullable(z.string()),
  tiles: z.array(importTile),
  /** In metres; null for a standard map. */
  tileSize: z.nullable(z.number()),
  useCarlaMaterials: z.boolean(),
  /** Null when the road file could not be read. */
  roads: z.nullable(roadTotals),
  /** Null when one of its FBX files could not be read. */
  meshes: z.nullable(meshesByRole),
});

/** A map that CARLA's import would make. Its files are given by their full paths. */
export type ImportMap = z.infer<typeof importMap>;

const importProp = object({
  name: z.string(),
  /** The mesh that the definition will name, such as `/Game/Park/Static/Static/Bench/Bench`. */
  packagePath: z.string(),
  source: z.string(),
  tag: z.string(),
  size: z.string(),
});

/** A prop that CARLA's import would make. */
export type ImportProp = z.infer<typeof importProp>;

export const importPackage = object({
  name: z.string(),
  /** The JSON. */
  file: z.string(),
  /** Whether the folder has no JSON yet, so that CARLA would write this one from the files that it finds. */
  isGenerated: z.boolean(),
  maps: z.array(importMap),
  props: z.array(importProp),
});

/** What one JSON of the `Import` folder becomes: the folder `Content/<name>` with its definition. */
export type ImportPackage = z.infer<typeof importPackage>;

export const lintedFile = z.discriminatedUnion('kind', [
  object({ path: z.string(), kind: z.literal('roads'), roads: z.nullable(roadTotals) }),
  object({ path: z.string(), kind: z.literal('fbx'), meshes: z.nullable(meshesByRole) }),
  object({ path: z.string(), kind: z.literal('navigation'), sidewalks: z.nullable(z.number()) }),
  object({ path: z.string(), kind: z.literal('traffic'), waypoints: z.nullable(z.number()) }),
]);

/** A file that was judged on its own, and what it holds. That is null when the file is unusable or was not read. */
export type LintedFile = z.infer<typeof lintedFile>;
