import type { Diagnosis } from '@carla/report';
import { CATALOGUE } from '../catalogue/index.js';
import { claimsSuccess } from './course.js';
import type { Evidence, Gathered, Place } from './gather.js';

const ORDER = ['stall', 'root', 'cause', 'weak root', 'prevailing', 'error', 'weak', 'clue'] as const;

/** The verdict on a log. */
export interface Verdict {
  /** Null for a good build. */
  diagnosis: Diagnosis | null;
  /** Known causes that the log shows besides. */
  others: Diagnosis[];
}

/** Picks the root cause. `last` is the last line of the log, absent when the log is blank. */
export function judge(state: Gathered, last: Place | undefined): Verdict {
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
  const blamed = claimsSuccess(course)
    ? ranked.find(spoilsSuccess)
    : ranked.find((item) => course.failed || canExplainSilence(item, state));
  const others = lasting.filter(
    ({ entry, line }) => entry.cause !== blamed?.entry.cause && line !== blamed?.line,
  );
  const diagnosis = blamed ? describe(blamed) : claimsSuccess(course) ? null : withoutCause(state, last);
  return { diagnosis, others: others.map(describe) };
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
  return !course.building || !(weak || (entry.rank === 'clue' && entry.cause === null));
}

function describe({ entry, line, message, context, occurrences }: Evidence): Diagnosis {
  const summary = entry.cause === null ? `${entry.summary}: ${message}` : entry.summary;
  return { cause: entry.cause, summary, line, fix: entry.fix, context, occurrences };
}

function withoutCause({ course, ending }: Gathered, last: Place | undefined): Diagnosis {
  const nothing = { cause: null, line: null, context: [], occurrences: 0 };
  if (last === undefined || (last.message === '' && last.line === 1)) {
    return {
      ...nothing,
      summary: 'The log is empty.',
      fix: 'Capture both output streams of the build, as in "make package > build.log 2>&1".',
    };
  }
  if (course.failed) {
    return {
      ...nothing,
      context: ending?.context ?? [],
      summary: 'The build failed, but this log holds only the closing lines, which name no cause.',
      fix: 'Explain the whole output, standard error included, or the automation tool’s own log (LocalBuildLogs/Log.txt). The cause can stand an hour before the end.',
    };
  }
  return {
    ...nothing,
    context: last.context,
    summary: course.building
      ? `The log stops at line ${last.line}, with no error and before the end of the build.`
      : 'The text shows neither an error nor the end of a CARLA packaging run.',
    fix: 'Check that this is the whole log and that the build is not still running. If it died silently, look in the kernel log (dmesg) for an out-of-memory kill.',
  };
}
