import { appendFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import {
  createReport,
  isSystemError,
  option,
  PackagingError,
  warn,
  type Finding,
  type Report,
} from '@carla/report';
import { absolute, type CommandOptions } from './context.js';
import { assertOutputFile } from './output-files.js';
import { writeReportFile } from './report-files.js';

/** The pages that a command writes beside its report. */
export interface PageOptions {
  /** Also write the report to this file as one HTML page. */
  html?: string;
  /** Also write release notes to this file, in Markdown. The file that `GITHUB_STEP_SUMMARY` names is added to. */
  markdown?: string;
  /** Gives the report that the pages show. The CLI uses it to spell options as its flags. */
  forPages?: <R extends Report>(report: R) => R;
}

type PageKind = 'html' | 'markdown';
type Options = PageOptions & CommandOptions;

const KINDS: readonly PageKind[] = ['html', 'markdown'];

/**
 * Refuses, before the work starts, a file that a page may not replace.
 *
 * @returns whether any page is wanted
 */
export function assertPageFiles(options: Options): boolean {
  const pages = pagesOf(options);
  for (const { kind, path, isShared } of pages) if (!isShared) assertOutputFile(kind, path);
  return pages.length > 0;
}

/** Writes the pages that are wanted. If one cannot be written, the verdict stands and gains a warning. */
export async function withPages<R extends Report>(
  report: R,
  render: Record<PageKind, (shown: R) => Promise<string>>,
  options: Options,
  binding: readonly string[] = [],
): Promise<R> {
  const unwritten: Finding[] = [];
  for (const { kind, path, isShared } of pagesOf(options)) {
    const page = await render[kind](options.forPages?.(report) ?? report);
    try {
      // What came before may not have ended its last line or its last table.
      await (isShared ? appendFile(path, `\n\n${page}`) : writeReportFile(path, page, kind));
    } catch (error) {
      if (!isSystemError(error) && !(error instanceof PackagingError)) throw error;
      const fix = `Give ${option(kind)} a file that can be written.`;
      unwritten.push(warn('report-file', `The page was not written: ${error.message}`, fix, path));
    }
  }
  if (unwritten.length === 0) return report;
  return { ...report, ...createReport([...report.findings, ...unwritten], options, report.notes, binding) };
}

/** Every command of a GitHub Actions step shares the step's summary, so that file is added to and never replaced. */
function pagesOf(options: Options): { kind: PageKind; path: string; isShared: boolean }[] {
  const summary = options.env?.GITHUB_STEP_SUMMARY;
  return KINDS.flatMap((kind) => {
    const path = absolute(options[kind], options);
    if (path === undefined) return [];
    return {
      kind,
      path,
      isShared: kind === 'markdown' && !!summary && path === resolve(options.cwd ?? '', summary),
    };
  });
}
