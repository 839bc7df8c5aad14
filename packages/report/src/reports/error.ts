import type { Report } from '../report.js';

/** What `--json` prints when a command could not give its report. */
export interface ErrorReport extends Report {
  error: { code: string; message: string; fix?: string };
}
