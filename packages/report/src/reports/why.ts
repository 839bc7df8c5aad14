import type { Report } from '../report.js';

/** How an asset gets into a package or a cook. */
export interface WhyReport extends Report {
  /** The package or checkout. */
  path: string;
  /** The asset's package path. */
  asset: string;
  /** The bytes of its files; null for an asset that is referred to but is not there. */
  size: number | null;
  /** For each root that reaches the asset, the shortest list of package paths from it to the asset. */
  chains: string[][];
  /** What each chain starts from: a playable map, another asset that is always there, or a folder that is cooked whole. */
  roots: { kind: 'map' | 'asset' | 'folder'; path: string }[];
  /** The assets that refer to it directly. */
  dependents: string[];
  /** The assets that it refers to directly. */
  dependencies: string[];
}
