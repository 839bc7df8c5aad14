import type { Report } from '../report.js';

/** What a package or a cook scope costs, in bytes. */
export interface SizeReport extends Report {
  total: number;
  maps: { name: string; total: number; exclusive: number }[];
}
