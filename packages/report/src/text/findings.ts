import { printable } from '@carla/kit';
import type { Finding } from '../reports/finding.js';
import type { Report } from '../reports/report.js';
import type { Checkout } from '../reports/build.js';
import { OUTCOMES, tally, withOutcome } from '../wording/tally.js';
import { colorsFor, type TextOptions } from './style.js';

const LINE_LABELS: Record<Checkout['engine'], string> = { ue4: 'UE4', ue5: 'UE 5.8' };
const COLOR = { fail: 'red', unproven: 'yellow', warn: 'yellow', skip: 'dim', pass: 'green' } as const;
const VERDICT_COLOR = { ok: 'green', failed: 'red', unproven: 'yellow' } as const;

/** The line that leads a report: the verdict, its subject and the tally. */
export function verdictLine(report: Report, subject: string, options: TextOptions): string {
  const colors = colorsFor(options);
  const verdict = colors.bold(colors[VERDICT_COLOR[report.verdict]](report.verdict.toUpperCase()));
  const details = printable(tally(report));
  return `${verdict}  ${printable(subject)}${details === '' ? '' : colors.dim(` (${details})`)}`;
}

/** Findings, the worst first, each with its fix. Passes show only under `verbose`. */
export function findingLines(findings: readonly Finding[], options: TextOptions): string[] {
  const colors = colorsFor(options);
  const shown = OUTCOMES.filter((outcome) => outcome !== 'pass' || options.verbose).flatMap((outcome) =>
    withOutcome(findings, outcome).map((finding) => ({ ...finding, paint: colors[COLOR[outcome]] })),
  );
  const width = shown.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  return shown.flatMap(({ id, status, message, fix, paint }) => [
    `  ${paint(status.toUpperCase())}  ${colors.bold(printable(id).padEnd(width))}  ${printable(message)}`,
    ...(fix === undefined ? [] : [`${' '.repeat(width + 10)}${colors.cyan('Fix:')} ${printable(fix)}`]),
  ]);
}

export function noteLines({ notes }: Report, options: TextOptions): string[] {
  return notes.map((note) => `  ${colorsFor(options).cyan('Note:')} ${printable(note)}`);
}

export function nameOf({ engine, root }: Checkout): string {
  return `${LINE_LABELS[engine]} checkout ${root}`;
}
