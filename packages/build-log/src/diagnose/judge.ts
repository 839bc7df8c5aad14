import type { Diagnosis } from '@carla/report';
import { ALL_ENGINE_LINES } from '@carla/rules';
import type { RunFacts, Wording } from '../catalogue/entry.js';
import { CATALOGUE } from '../catalogue/index.js';
import { claimsSuccess, servedWell } from './course.js';
import type { Evidence, Gathered } from './gather.js';
import { withoutCause, type LogEnd } from './without-cause.js';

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
  /** Known causes that the log shows besides. */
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
        CATALOGUE.indexOf(a.entry) - CATALOGUE.indexOf(b.entry),
    );
  const lasting = ranked.filter(({ entry, weak }) => !weak && entry.despiteSuccess !== undefined);
  const looksGood = !end.failed && (claimsSuccess(course) || servedWell(course));
  const blamed = looksGood
    ? ranked.find(spoilsSuccess)
    : ranked.find((item) => course.failed || end.failed || canExplainSilence(item, state));
  const others = lasting.filter(
    ({ entry, line }) => entry.cause !== blamed?.entry.cause && line !== blamed?.line,
  );
  const diagnosis = blamed ? describe(blamed, course) : looksGood ? null : withoutCause(state, end);
  return { diagnosis, others: others.map((other) => describe(other, course)) };
}

function standing({ entry, weak, occurrences }: Evidence, { errorLines }: Gathered): (typeof ORDER)[number] {
  const rank = entry.rank ?? 'cause';
  if (weak) return rank === 'root' ? 'weak root' : 'weak';
  const prevails = rank === 'error' && entry.cause !== null && occurrences * 2 > errorLines;
  return prevails ? 'prevailing' : rank;
}

/** Steps that passed have cleared their own errors, so a known cause that is left came after them. */
function spoilsSuccess({ entry: { despiteSuccess, rank = 'cause' }, weak }: Evidence): boolean {
  return (
    !weak && (despiteSuccess === undefined ? ['root', 'cause'].includes(rank) : despiteSuccess === 'fail')
  );
}

/** A build that is merely unfinished is full of warnings, and none of them stopped it. */
function canExplainSilence({ entry, weak }: Evidence, { course }: Gathered): boolean {
  return !(course.building || course.booted) || !(weak || (entry.rank === 'clue' && entry.cause === null));
}

function describe({ entry, line, message, context, occurrences }: Evidence, course: RunFacts): Diagnosis {
  // A few pasted lines name their engine line only in their paths.
  const engine = course.engine ?? ALL_ENGINE_LINES.find(({ project }) => message.includes(project))?.id;
  const word = (wording: Wording): string =>
    typeof wording === 'string' ? wording : wording({ ...course, engine }, message);
  const summary = entry.cause === null ? `${word(entry.summary)}: ${message}` : word(entry.summary);
  return { cause: entry.cause, summary, line, fix: word(entry.fix), context, occurrences };
}
