import type { Diagnosis } from '@carla/report';
import type { Entry } from '../catalogue/entry.js';
import { shorten, type Line } from '../scan/line.js';
import { classify, type Reading } from './classify.js';
import { advance, movesOn, startCourse, type Course } from './course.js';

/** A line of the log, kept after the scanner has moved on. */
export interface Place {
  line: number;
  message: string;
  context: Diagnosis['context'];
}

/** The line that shows an entry best, and how often it was seen. */
export interface Evidence extends Place {
  entry: Entry;
  weak: boolean;
  occurrences: number;
  /** Only the editor's closing summary shows it. */
  recap: boolean;
}

/** What is known about the last run in a log. Its size does not depend on the log's. */
export interface Gathered {
  course: Course;
  evidence: Map<Entry, Evidence>;
  /** The first generic ending. */
  ending: Place | undefined;
  /** Lines with a specific error since the last step that passed. */
  errorLines: number;
  earlierRuns: number;
}

export function startGathering(maps: readonly string[], earlierRuns = 0): Gathered {
  return { course: startCourse(maps), evidence: new Map(), ending: undefined, errorLines: 0, earlierRuns };
}

/** Takes in one line. */
export function gather(
  state: Gathered,
  line: Line,
  candidates: ReadonlySet<number>,
  maps: readonly string[],
): void {
  const reading = classify(line, candidates);
  const { markers } = reading;
  if (markers.has('noise')) return;
  if (markers.size > 0) {
    if (state.course.ended && markers.has('began'))
      Object.assign(state, startGathering(maps, state.earlierRuns + 1));
    advance(state.course, markers, line.message);
    if (movesOn(markers)) forget(state, isStall);
    if (!state.course.failed && (markers.has('passed') || markers.has('cookSucceeded'))) {
      forget(state, ({ entry, weak }) => weak || entry.despiteSuccess === undefined);
      state.errorLines = 0;
    }
    if (state.course.failed) state.ending ??= placeOf(line);
  }
  if (reading.matches.size > 0) noteMatches(state, line, reading);
}

export function placeOf(line: Line): Place {
  return { line: line.number, message: shorten(line.message), context: line.context() };
}

function noteMatches(state: Gathered, line: Line, { markers, matches, recap }: Reading): void {
  const held = [...matches].filter(([entry]) => entry.when?.(state.course, line.message) ?? true);
  const generic =
    (markers.has('failed') || markers.has('ended')) && !line.message.includes('No rule to make');
  const explained = held.some(([entry]) => entry.cause !== null && entry.holds === undefined);
  const blamed = held.filter(
    ([entry]) => entry.cause !== null || entry.kill === true || !(generic || explained),
  );
  if (blamed.some(([entry, { weak }]) => !weak && entry.kill !== true && entry.rank !== 'stall')) {
    forget(state, isStall);
    if (!recap) state.errorLines++;
  }
  for (const [entry, { weak }] of blamed) {
    const known = state.evidence.get(entry);
    // A script stops at its last complaint, while a compiler or a cook goes on after its first.
    const later = entry.cause === null && entry.rank === 'clue' && !state.course.failed;
    if (known === undefined || (known.weak && !weak) || (later && line.number > known.line)) {
      state.evidence.set(entry, { ...placeOf(line), entry, weak, recap, occurrences: 1 });
    } else if (weak === known.weak && recap === known.recap && isSameFault(known, line)) {
      known.occurrences++;
    }
  }
}

function isSameFault({ entry, message }: Evidence, line: Line): boolean {
  return entry.cause !== null || shapeOf(message) === shapeOf(shorten(line.message));
}

/** A message without the paths, quoted names and numbers in which repeats of it differ. */
function shapeOf(message: string): string {
  return message.replace(/(?<!\S)[^\s/\\\d'"_]*[/\\\d'"_]\S*/g, '');
}

function isStall({ entry }: Evidence): boolean {
  return entry.rank === 'stall';
}

function forget({ evidence }: Gathered, isOver: (item: Evidence) => boolean): void {
  for (const item of evidence.values()) if (isOver(item)) evidence.delete(item.entry);
}
