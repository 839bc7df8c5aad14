import { fail, warn, type CheckId, type Finding } from '@carla/report';
import { createLineFinder } from './read/lines.js';

/** A fault at a place in the text. It becomes a finding once the file and the line are known. */
export interface Problem {
  status: 'warn' | 'fail';
  offset: number;
  message: string;
  fix: string;
}

/** What was read, if anything usable was, and the faults met on the way. */
export interface Outcome<T> {
  value?: T;
  problems: Problem[];
}

export function failAt({ offset }: { offset: number }, message: string, fix: string): Problem {
  return { status: 'fail', offset, message, fix };
}

export function warnAt({ offset }: { offset: number }, message: string, fix: string): Problem {
  return { status: 'warn', offset, message, fix };
}

/** A value from the file, quoted and short enough for a message. */
export function quote(value: string): string {
  return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
}

const MAX_FINDINGS = 100;

/** The findings for the problems of a file, in line order. */
export function toFindings(id: CheckId, file: string, text: string, problems: Problem[]): Finding[] {
  const lineOf = createLineFinder(text);
  return capped(problems.toSorted((a, b) => a.offset - b.offset)).map(({ status, offset, message, fix }) =>
    (status === 'fail' ? fail : warn)(id, `${file}:${lineOf(offset)}: ${message}`, fix, file),
  );
}

/** The first problems of a file, and the worst of the rest in place of them all. */
function capped(problems: Problem[]): Problem[] {
  const rest = problems.slice(MAX_FINDINGS);
  const worst = rest.find(({ status }) => status === 'fail') ?? rest[0];
  if (worst === undefined || rest.length === 1) return problems;
  const message = `${worst.message} (and ${rest.length - 1} more not listed)`;
  return [...problems.slice(0, MAX_FINDINGS), { ...worst, message }];
}
