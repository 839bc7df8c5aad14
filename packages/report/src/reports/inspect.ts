import type { Report } from '../report.js';

/** How much of the containers is checked. Only `full` can say "verified". */
export type Depth = 'quick' | 'structural' | 'full';

/** A cooked, playable map and the data that the server would find for it. */
export interface PackagedMap {
  name: string;
  /** Package path, such as `/Game/Carla/Maps/Town01`. */
  path: string;
  /** True when the file was read and is usable, and null when it is there but was not read. So are the next two. */
  roads: boolean | null;
  navigation: boolean | null;
  traffic: boolean | null;
  /** Of all its roads, in metres. Null when they were not read or do not load. */
  roadLength?: number | null;
  /** The files that the server would use, as `list` prints them. */
  files?: Record<'roads' | 'navigation' | 'traffic', string | null>;
}

/** What a package is. What is unknown is null. */
export interface PackageSummary {
  kind: 'release' | 'asset-package' | 'content-pack' | 'container';
  engine: 'ue4' | 'ue5' | null;
  platform: string | null;
  config: string | null;
  maps: PackagedMap[];
  version: string | null;
  /** The commits in `VERSION`, by repository (`carla`, `content`, `engine`). */
  commits: Record<string, string>;
  /** In bytes, with what containers hold counted decoded, as `size` counts. */
  size?: number;
  /** Whether a release's server has ROS 2. */
  ros2?: boolean | null;
}

/** The verdict on a package. */
export interface InspectReport extends Report {
  /** What was inspected. */
  path: string;
  /** Null when the input is too damaged to tell. */
  package: PackageSummary | null;
  /** The depth that was reached, which can be less than the one asked for. */
  depth: Depth;
}
