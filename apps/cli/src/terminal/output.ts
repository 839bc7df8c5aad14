import { createReport, PackagingError, type ErrorCode, type ErrorReport, type Report } from '@carla/report';
import { renderError } from '@carla/report/text';
import { wantsColor } from './color.js';

const BAD_USAGE: readonly ErrorCode[] = ['usage', 'not-found', 'unknown-input', 'exists'];

export function printJson(report: Report): void {
  // JSON leaves these control codes as they are, and a terminal would act on them.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(report, null, 2).replace(/[\x7f-\x9f]/g, escape)}\n`);
}

/** Prints an error without its stack, and gives the exit code for it. */
export function printError(error: unknown, json: boolean | undefined): number {
  const known = error instanceof PackagingError;
  const report: ErrorReport = {
    ...createReport([]),
    ok: false,
    error: known
      ? { code: error.code, message: error.message, fix: error.fix }
      : {
          code: 'internal',
          message: `carla-package has a bug: ${String(error)}`,
          fix: 'Please report it, with the records that --log-file writes.',
        },
  };
  if (json) printJson(report);
  else process.stderr.write(renderError(report, { color: wantsColor(process.stderr) }));
  return known && BAD_USAGE.includes(error.code) ? 2 : 1;
}
