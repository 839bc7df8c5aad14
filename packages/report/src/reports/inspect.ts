import * as z from 'zod/mini';
import { object } from './object.js';
import { origin } from './origin.js';
import type { Report } from './report.js';

const depth = z.enum(['quick', 'structural', 'full']);

/** How much of the containers is checked. Only `full` can say "verified". */
export type Depth = z.infer<typeof depth>;

const packagedMapFields = object({
  name: z.string(),
  /** Package path, such as `/Game/Carla/Maps/Town01`. */
  path: z.string(),
  /** True when the file was read and is usable, and null when it is there but was not read. So are the next two. */
  roads: z.nullable(z.boolean()),
  navigation: z.nullable(z.boolean()),
  traffic: z.nullable(z.boolean()),
  /** Of all its roads, in metres. Null when they were not read or do not load. */
  roadLength: z.optional(z.nullable(z.number())),
  /** The files that the server would use, as `list` prints them. */
  files: z.optional(
    object({
      roads: z.nullable(z.string()),
      navigation: z.nullable(z.string()),
      traffic: z.nullable(z.string()),
    }),
  ),
});

/** A cooked, playable map and the data that the server would find for it. */
export interface PackagedMap extends z.infer<typeof packagedMapFields> {}

export const packagedMap: z.ZodMiniType<PackagedMap> = packagedMapFields;

const packagedWheelFields = object({
  /** The name of its file. */
  name: z.string(),
  version: z.nullable(z.string()),
  /** Such as `cp310-cp310-linux_x86_64`. */
  tags: z.array(z.string()),
});

/** A Python wheel that a release ships. */
export interface PackagedWheel extends z.infer<typeof packagedWheelFields> {}

const packageSummaryFields = object({
  kind: z.enum(['release', 'asset-package', 'content-pack', 'container']),
  engine: z.nullable(z.enum(['ue4', 'ue5'])),
  platform: z.nullable(z.string()),
  config: z.nullable(z.string()),
  maps: z.array(packagedMapFields),
  /** The playable maps whose own files are damaged, so that the server cannot load them. Absent when there are none. */
  brokenMaps: z.optional(z.array(object({ name: z.string(), path: z.string() }))),
  version: z.nullable(z.string()),
  /** The commits in `VERSION`, by repository (`carla`, `content`, `engine`). */
  commits: z.record(z.string(), z.string()),
  /** In bytes, with what containers hold counted decoded, as `size` counts. */
  size: z.optional(z.number()),
  /** Whether a release's server has ROS 2. */
  ros2: z.optional(z.nullable(z.boolean())),
  /** The wheels that can be opened. */
  wheels: z.optional(z.array(packagedWheelFields)),
  /** Package paths of the props that are both declared and cooked. Null when that could not be read. */
  props: z.optional(z.nullable(z.array(z.string()))),
  /** False when a container could not be listed, so that it may hold more maps. */
  isComplete: z.optional(z.boolean()),
});

/** What a package is. What is unknown is null. */
export interface PackageSummary extends z.infer<typeof packageSummaryFields> {}

export const packageSummary: z.ZodMiniType<PackageSummary> = packageSummaryFields;

export const inspectFields = object({
  /** What was inspected. */
  path: z.string(),
  /** Null when the input is too damaged to tell. */
  package: z.nullable(packageSummaryFields),
  /** The depth that was reached, which can be less than the one asked for. */
  depth,
  /** Absent when the input is too damaged to tell. */
  origin: z.optional(origin),
});

/** The verdict on a package. */
export interface InspectReport extends Report, z.infer<typeof inspectFields> {}
