import type { LeftoverKind } from '../leftover-kinds.js';
import type { Report } from '../report.js';
import type { Checkout } from './build.js';

/** A file or folder that an earlier build left. */
export interface Leftover {
  path: string;
  /** In bytes. A folder's is that of its files. */
  size: number;
  kind: LeftoverKind;
  /** ISO 8601. */
  modifiedAt: string;
}

/** What earlier builds left in a checkout. */
export interface CleanReport extends Report {
  checkout: Checkout;
  /** What `delete` removes or, when `deleted` is set, has removed. */
  removable: Leftover[];
  /** Output of builds that `keep`, `only` or a running server holds back. */
  kept: Leftover[];
  /** What lies among the packages and is never removed, because nothing shows that a build wrote it as it is. */
  leftAlone: { path: string; reason: string }[];
  deleted: boolean;
}
