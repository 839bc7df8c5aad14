import type { Report } from '../report.js';
import type { Checkout } from './build.js';

/** The verdict on `*.Package.json` files. */
export interface LintReport extends Report {
  /** Null when the files were judged without one. */
  checkout: Checkout | null;
}

/** A `*.Package.json` that was generated or checked. */
export interface DefineReport extends Report {
  checkout: Checkout;
  path: string;
  /** The generated text; null under `check`, or when a map or prop could not be found. */
  text: string | null;
  written: boolean;
}
