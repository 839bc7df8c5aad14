import type { Finding, Status } from '../finding.js';
import type { Report } from '../report.js';
import type { Checkout } from '../reports/build.js';
import { counted } from '../wording/amounts.js';
import { printable } from '../wording/printable.js';
import { colorsFor, type TextOptions } from './style.js';

const ORDER: Status[] = ['fail', 'warn', 'skip', 'pass'];
const LINE_LABELS: Record<Checkout['engine'], string> = { ue4: 'UE4', ue5: 'UE 5.8' };
const COLOR = { fail: 'red', warn: 'yellow', skip: 'dim', pass: 'green' } as const;

/** The line that leads a report: the verdict, its subject and the tally. */
export function verdictLine({ ok, findings }: Report, subject: string, options: TextOptions): string {
  const colors = colorsFor(options);
  const tally = (status: Status): number => findings.filter((finding) => finding.status === status).length;
  const parts = [
    tally('fail') > 0 && `${tally('fail')} failed`,
    tally('warn') > 0 && counted(tally('warn'), 'warning'),
    tally('skip') > 0 && `${tally('skip')} skipped`,
    tally('pass') > 0 && `${tally('pass')} passed`,
    !ok && tally('fail') === 0 && 'warnings fail under --strict',
  ].filter(Boolean);
  const verdict = colors.bold(ok ? colors.green('OK') : colors.red('FAILED'));
  return `${verdict}  ${printable(subject)}${parts.length > 0 ? colors.dim(` (${parts.join(', ')})`) : ''}`;
}

/** Findings, the worst first, each with its fix. Passes show only under `verbose`. */
export function findingLines(findings: readonly Finding[], options: TextOptions): string[] {
  const colors = colorsFor(options);
  const shown = ORDER.filter((status) => status !== 'pass' || options.verbose).flatMap((status) =>
    findings.filter((finding) => finding.status === status),
  );
  const width = shown.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  return shown.flatMap(({ id, status, message, fix }) => [
    `  ${colors[COLOR[status]](status.toUpperCase())}  ${colors.bold(printable(id).padEnd(width))}  ${printable(message)}`,
    ...(fix === undefined ? [] : [`${' '.repeat(width + 10)}${colors.cyan('Fix:')} ${printable(fix)}`]),
  ]);
}

export function noteLines({ notes }: Report, options: TextOptions): string[] {
  return notes.map((note) => `  ${colorsFor(options).cyan('Note:')} ${printable(note)}`);
}

export function nameOf({ engine, root }: Checkout): string {
  return `${LINE_LABELS[engine]} checkout ${root}`;
}
