import { createReport, isSystemError, option, warn, type Report, type VerdictOptions } from '@carla/report';
import { writeReportFile } from './report-files.js';

/** Writes a report's HTML page. If it cannot be written, the verdict stands and gains a warning. */
export async function withPage<R extends Report>(
  report: R,
  path: string,
  page: string,
  options: VerdictOptions,
): Promise<R> {
  try {
    await writeReportFile(path, page, 'html');
    return report;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const fix = `Give ${option('html')} a file that can be written.`;
    const unwritten = warn('report-file', `The page was not written: ${error.message}`, fix, path);
    return { ...report, ...createReport([...report.findings, unwritten], options, report.notes) };
  }
}
