import { briefList, counted } from '@carla/kit';
import type { Finding } from '../reports/finding.js';
import type { Report } from '../reports/report.js';

/** A finding's status, with the skips that make a verdict unproven told apart from the others. */
export type Outcome = 'fail' | 'unproven' | 'warn' | 'skip' | 'pass';

/** The worst first. */
export const OUTCOMES: readonly Outcome[] = ['fail', 'unproven', 'warn', 'skip', 'pass'];

const COUNTS: Record<Outcome, (count: number) => string> = {
  fail: (count) => `${count} failed`,
  unproven: (count) => `${count} unproven`,
  warn: (count) => counted(count, 'warning'),
  skip: (count) => `${count} skipped`,
  pass: (count) => `${count} passed`,
};

export function outcomeOf({ status, skipped }: Finding): Outcome {
  return skipped === 'unproven' ? skipped : status;
}

export function withOutcome(findings: readonly Finding[], outcome: Outcome): Finding[] {
  return findings.filter((finding) => outcomeOf(finding) === outcome);
}

/** What every headline says beside the verdict: the counts, then whatever the user turned off. */
export function tally({ verdict, findings, excusedBy }: Report): string {
  const counts = OUTCOMES.flatMap((outcome) => {
    const { length } = withOutcome(findings, outcome);
    return length === 0 ? [] : COUNTS[outcome](length);
  });
  if (verdict === 'failed' && withOutcome(findings, 'fail').length === 0)
    counts.push('warnings fail under --strict');

  const excused = findings.filter(({ skipped }) => skipped === 'excused');
  const depth = excused.find(({ id }) => id === 'depth')?.subject;
  const ids = new Set(excused.map(({ id }) => id).filter((id) => id !== 'depth' || depth === undefined));
  return [
    counts.join(', '),
    depth !== undefined && `${depth} depth only`,
    ids.size > 0 && `turned off: ${briefList([...ids])}`,
    excusedBy !== undefined && `as set in ${excusedBy}`,
  ]
    .filter(Boolean)
    .join('; ');
}
