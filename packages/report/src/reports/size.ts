import type { Report } from '../report.js';

/** What a playable map costs, in bytes. */
export interface MapCost {
  name: string;
  /** Package path. */
  path: string;
  /** The map and every asset that it leads to, sub-levels and cells included. */
  total: number;
  /** The part of that which nothing else needs. */
  exclusive: number;
}

/** A file, folder or asset, and its bytes. */
export interface SizedPath {
  path: string;
  size: number;
}

/** What a package or a cook scope costs, in bytes. */
export interface SizeReport extends Report {
  /** The package or checkout. */
  path: string;
  /** A package's files, those in containers at their decoded size; or the source files that a cook would load. */
  total: number;
  /** What a package takes unpacked, with its containers as they are stored; null for a checkout. */
  onDisk: number | null;
  /** Whether some references could not be read, so that maps may cost more. A finding says why. */
  isLowerBound: boolean;
  /** The biggest first. */
  maps: MapCost[];
  /** What the maps cost together, with each asset counted once. */
  allMaps: number;
  /** Folders that do not overlap and add up to `total`, the biggest first. `A/*` is the files directly in `A`. */
  folders: SizedPath[];
  /** The largest assets, by package path. */
  assets: SizedPath[];
  /** The largest files that are no part of an asset. */
  files: SizedPath[];
}
