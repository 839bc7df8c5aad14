import { printable } from '@carla/kit';
import {
  createReport,
  PackagingError,
  type CommandReports,
  type ErrorCode,
  type ErrorReport,
  type ListReport,
  type Report,
} from '@carla/report';
import { renderError, renderFindings, renderText, wrap } from '@carla/report/text';
import type { GlobalFlags } from '../commands/invocation.js';
import type { Redact } from '../secrets.js';
import { reportWithFlags } from './flags.js';
import { jsonPieces, slices } from './json.js';
import { writeOut } from './stdout.js';
import { styleOf } from './traits.js';

const BAD_USAGE: readonly ErrorCode[] = ['usage', 'not-found', 'unknown-input', 'exists'];

export async function printReport<Name extends keyof CommandReports>(
  name: Name,
  report: CommandReports[Name],
  { json, verbose }: GlobalFlags,
): Promise<void> {
  if (json) return writeOut(jsonPieces(report));
  if (name !== 'list') return writeOut([renderText(name, report, { ...styleOf(process.stdout), verbose })]);
  await writeOut(listingPieces(report as ListReport));
  printRemarks(report, verbose);
}

/** A report's faults and notes, for a command whose result has standard output to itself. */
export function printRemarks(report: Report, verbose?: boolean): void {
  process.stderr.write(renderFindings(report.findings, { ...styleOf(process.stderr), verbose }));
  for (const note of report.notes) printAside(`Note: ${note}`);
}

/** Prints an error without its stack, and gives the exit code for it. */
export async function printError(
  error: unknown,
  { json, notes = [], redact = String }: { json?: boolean; notes?: string[]; redact?: Redact } = {},
): Promise<number> {
  const known = error instanceof PackagingError;
  const report = reportWithFlags<ErrorReport>({
    ...createReport([], {}, notes),
    ok: false,
    verdict: 'failed',
    error: known
      ? { code: error.code, message: redact(error.message), fix: error.fix && redact(error.fix) }
      : {
          code: 'internal',
          message: `carla-package has a bug: ${redact(String(error))}`,
          fix: 'Please report it, with the records that --log-file writes.',
        },
  });
  const asText = (): unknown => process.stderr.write(renderError(report, styleOf(process.stderr)));
  if (json) await writeOut(jsonPieces(report)).catch(asText);
  else asText();
  return known && BAD_USAGE.includes(error.code) ? 2 : 1;
}

/** One line for a person, beside the results. */
export function printAside(text: string): void {
  process.stderr.write(wrap(`${printable(text)}\n`, styleOf(process.stderr).width));
}

function* listingPieces(report: ListReport): Generator<string> {
  for (const entries of slices(report.entries)) yield renderText('list', { ...report, entries });
}
