import type { ErrorCode } from '../error.js';
import type { Open } from '../open.js';
import type { Report } from '../report.js';

/** What `--json` prints when a command could not give its report. */
export interface ErrorReport extends Report {
  error: { code: Open<ErrorCode | 'internal'>; message: string; fix?: string };
}
