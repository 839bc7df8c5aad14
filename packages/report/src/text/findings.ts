import { briefList, counted, printable } from '@carla/kit';
import type { Finding } from '../reports/finding.js';
import type { Report } from '../reports/report.js';
import type { Checkout } from '../reports/build.js';
import { OUTCOMES, outcomeOf, tally } from '../wording/tally.js';
import { entriesOf, entryFor, subjectOf, type Entry } from './entries.js';
import { colorsFor, type TextOptions } from './style.js';

const LINE_LABELS: Record<Checkout['engine'], string> = { ue4: 'UE4', ue5: 'UE 5.8' };
const COLOR = { fail: 'red', unproven: 'yellow', warn: 'yellow', skip: 'dim', pass: 'green' } as const;
const VERDICT_COLOR = { ok: 'green', failed: 'red', unproven: 'yellow' } as const;

const LONGEST_MESSAGE = 380;
const KEPT_AT_EACH_END = 165;

/** Which findings a report lists, and in what order. */
export interface FindingLayout {
  /** List the passes even without `verbose`. */
  showsPasses?: boolean;
  /** Put the worst findings last, next to a verdict that ends the report. */
  isWorstLast?: boolean;
}

/** The verdict, its subject and the tally. */
export function verdictLine(report: Report, subject: string, options: TextOptions): string {
  const colors = colorsFor(options);
  const verdict = colors.bold(colors[VERDICT_COLOR[report.verdict]](report.verdict.toUpperCase()));
  const details = printable(tally(report));
  return `${verdict}  ${printable(subject)}${details === '' ? '' : colors.dim(` (${details})`)}`;
}

/**
 * Findings with their fixes, the worst first. `verbose` lists each one in full. Otherwise passes are left out, the
 * findings of one cause share an entry, and long messages are cut short.
 */
export function findingLines(
  findings: readonly Finding[],
  options: TextOptions,
  { showsPasses = options.verbose, isWorstLast = false }: FindingLayout = {},
): string[] {
  const colors = colorsFor(options);
  const listed = findings.filter(({ status }) => showsPasses || status !== 'pass');
  const entries = options.verbose ? listed.map(entryFor) : entriesOf(listed);
  const widest = (of: (lead: Finding) => string): number =>
    entries.reduce((width, { lead }) => Math.max(width, of(lead).length), 0);
  const [labelWidth, idWidth] = [widest(outcomeOf), widest(({ id }) => id)];
  const margin = ' '.repeat(labelWidth + idWidth + 6);
  return (isWorstLast ? OUTCOMES.toReversed() : OUTCOMES).flatMap((outcome) =>
    entries
      .filter(({ lead }) => outcomeOf(lead) === outcome)
      .flatMap((entry) => {
        const { id, message, fix } = entry.lead;
        const label = colors[COLOR[outcome]](outcome.toUpperCase().padEnd(labelWidth));
        const text = printable(options.verbose ? message : shortened(message));
        return [
          `  ${label}  ${colors.bold(printable(id).padEnd(idWidth))}  ${text}`,
          ...countLines(entry).map((line) => margin + printable(line)),
          ...(fix === undefined ? [] : [`${margin}${colors.cyan('Fix:')} ${printable(fix)}`]),
        ];
      }),
  );
}

/** Says which other findings an entry stands for. */
function countLines({ alike, blocked }: Entry): string[] {
  const subjects = [...new Set(alike.flatMap((finding) => subjectOf(finding) ?? []))];
  const named = subjects.length > 0 ? `: ${briefList(subjects)}` : '';
  const checks = [...new Set(blocked.map(({ id }) => id))];
  return [
    alike.length > 0 && `Likewise for ${alike.length} more${named}`,
    checks.length > 0 &&
      `This leaves ${counted(checks.length, 'other check')} unproven: ${checks.join(', ')}`,
  ].filter((line) => line !== false);
}

/** Drops the middle of a long message. Its end is kept, because a quoted log names the cause last. */
function shortened(message: string): string {
  if (message.length <= LONGEST_MESSAGE) return message;
  const start = message.slice(0, KEPT_AT_EACH_END).replace(/,? \S*$/, '');
  const end = message.slice(-KEPT_AT_EACH_END).replace(/^\S* /, '');
  return `${start} ... (--verbose shows the rest) ... ${end}`;
}

export function noteLines({ notes }: Report, options: TextOptions): string[] {
  return notes.map((note) => `  ${colorsFor(options).cyan('Note:')} ${printable(note)}`);
}

export function nameOf({ engine, root }: Checkout): string {
  return `${LINE_LABELS[engine]} checkout ${root}`;
}
