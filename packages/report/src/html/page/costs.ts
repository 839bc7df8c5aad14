import type { Finding } from '../../reports/finding.js';
import type { MapCost } from '../../reports/size.js';

/** What a page shows of a package's references. */
export interface PageCosts {
  maps: readonly MapCost[];
  /** What could not be read. With any, the costs are lower bounds. */
  findings: readonly Finding[];
  /** The package paths from a root to the asset that a file belongs to: none if no root leads there, undefined if it is no asset. */
  chainTo: (file: string) => string[] | undefined;
}
