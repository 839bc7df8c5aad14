import type { Report } from '../report.js';

/** How an asset gets into a package or a cook. */
export interface WhyReport extends Report {
  /** For each root that reaches the asset, the shortest list of package paths from it to the asset. */
  chains: string[][];
  dependents: string[];
  dependencies: string[];
}
