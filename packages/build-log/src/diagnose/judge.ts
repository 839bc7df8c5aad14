import type { Diagnosis } from '@carla/report';
import { ALL_ENGINE_LINES } from '@carla/rules';
import { isKnown, worded, type Platform, type RunFacts, type Wording } from '../catalogue/entry.js';
import { CATALOGUE } from '../catalogue/index.js';
import { claimsSuccess, servedWell } from './course.js';
import type { Evidence, Gathered } from './gather.js';
import { withoutCause, type LogEnd } from './without-cause.js';

// The ranks of entry.ts, and three more. "Weak" evidence is an echo or a warning.
// A "prevailing" error has a slug and accounts for more than half of the log's error lines.
const ORDER = [
  'stall',
  'root',
  'cause',
  'weak root',
  'prevailing',
  'crash',
  'error',
  'weak',
  'clue',
] as const;

/** The verdict on a log. */
export interface Verdict {
  /** Null for a good build or a healthy server. */
  diagnosis: Diagnosis | null;
  /** Other faults that the log shows. */
  others: Diagnosis[];
}

/** Picks the root cause. */
export function judge(state: Gathered, end: LogEnd): Verdict {
  const { course } = state;
  const ranked = [...state.evidence.values()]
    .filter(({ entry }) => entry.holds?.(course) ?? true)
    .sort(
      (a, b) =>
        ORDER.indexOf(standing(a, state)) - ORDER.indexOf(standing(b, state)) ||
        a.line - b.line ||
        CATALOGUE.findIndex((entry) => entry === a.entry) - CATALOGUE.findIndex((entry) => entry === b.entry),
    );
  const looksGood = !end.failed && (claimsSuccess(course) || servedWell(course));
  const best = looksGood
    ? ranked.find(spoilsSuccess)
    : ranked.find((item) => course.failed || end.failed || canExplainSilence(item, state));
  const blamed = best && (complaintBefore(best, ranked, state) ?? best);
  const others = ranked
    .filter((item) => item === best || (!item.weak && item.entry.despiteSuccess !== undefined))
    .filter((item) => blamed === undefined || isAnotherFault(item, blamed));
  const diagnosis = blamed ? describe(blamed, course) : looksGood ? null : withoutCause(state, end);
  return { diagnosis, others: others.map((other) => describe(other, course)) };
}

/** A traceback that the catalogue cannot explain usually follows from the first complaint above it. */
function complaintBefore(best: Evidence, ranked: Evidence[], { traceback }: Gathered): Evidence | undefined {
  if (traceback === undefined || best.line < traceback || isKnown(best.entry)) return undefined;
  return ranked
    .filter(({ entry, weak, line }) => line < traceback && !weak && entry.despiteSuccess !== 'warn')
    .sort((a, b) => a.line - b.line)[0];
}

function isAnotherFault({ entry, line }: Evidence, blamed: Evidence): boolean {
  return line !== blamed.line && (entry.cause === null || entry.cause !== blamed.entry.cause);
}

function standing({ entry, weak, occurrences }: Evidence, { errorLines }: Gathered): (typeof ORDER)[number] {
  const rank = entry.rank ?? 'cause';
  if (weak) return rank === 'root' ? 'weak root' : 'weak';
  const prevails = rank === 'error' && entry.cause !== null && occurrences * 2 > errorLines;
  return prevails ? 'prevailing' : rank;
}

/** Whether evidence fails a run that claims success. The errors of steps that passed are already forgotten. */
function spoilsSuccess({ entry: { despiteSuccess, rank = 'cause' }, weak }: Evidence): boolean {
  return (
    !weak && (despiteSuccess === undefined ? ['root', 'cause'].includes(rank) : despiteSuccess === 'fail')
  );
}

/** Whether evidence may be blamed for a log that just stops. An unfinished build is full of harmless warnings. */
function canExplainSilence({ entry, weak }: Evidence, { course }: Gathered): boolean {
  if (entry.rank === 'clue' && entry.despiteSuccess === 'warn') return false;
  return !(course.building || course.booted) || !(weak || (entry.rank === 'clue' && entry.cause === null));
}

function describe({ entry, line, message, context, occurrences }: Evidence, course: RunFacts): Diagnosis {
  // A few pasted lines show their engine line and their platform only in their paths.
  const engine = course.engine ?? ALL_ENGINE_LINES.find(({ project }) => message.includes(project))?.id;
  const platform = course.platform ?? platformOfPaths(context.map(({ text }) => text).join('\n'));
  const word = (wording: Wording): string => worded(wording, { ...course, engine, platform }, message);
  const summary = isKnown(entry) ? word(entry.summary) : `${word(entry.summary)}: ${message}`;
  return { cause: entry.cause, summary, line, fix: word(entry.fix), context, occurrences };
}

function platformOfPaths(text: string): Platform | undefined {
  if (/\b[A-Z]:[\\/]/.test(text)) return 'windows';
  return /(?:^|[\s'"=])\/(?:home|usr|opt|srv|mnt|bin)\/|\.so\b/.test(text) ? 'linux' : undefined;
}
