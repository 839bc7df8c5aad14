import type { Diagnosis } from '@carla/report';
import { isServer, type Entry } from '../catalogue/entry.js';
import type { Marker } from '../catalogue/markers.js';
import { shorten, type Line } from '../scan/line.js';
import { causesIn, classify, type Reading } from './classify.js';
import { advance, beginsAnew, movesOn, startCourse, type Course, type Known } from './course.js';
import { bodyOf, lineAbove } from './surroundings.js';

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

interface Sighting {
  entry: Entry;
  weak: boolean;
  line: Line;
  message: string;
}

/** What is known about the last run in a log. Its size does not depend on the log's. */
export interface Gathered {
  course: Course;
  evidence: Map<Entry, Evidence>;
  /** The first generic ending. */
  ending: Place | undefined;
  /** The last words of the command that failed. */
  aboveEnding: Place | undefined;
  /** The last line that was read as part of a header's body. */
  readUpTo: number;
  /** Lines with a specific error since the last step that passed. */
  errorLines: number;
  earlierRuns: number;
  /** The run before this one, if that was a server's and ended in a crash. */
  crashBefore?: Gathered | undefined;
}

export function startGathering(known: Known, earlierRuns = 0): Gathered {
  const places = { ending: undefined, aboveEnding: undefined };
  return {
    course: startCourse(known),
    evidence: new Map(),
    ...places,
    errorLines: 0,
    readUpTo: 0,
    earlierRuns,
  };
}

/** Takes in one line. */
export function gather(state: Gathered, line: Line, candidates: ReadonlySet<number>, known: Known): void {
  const reading = classify(line, candidates);
  const { markers } = reading;
  if (markers.has('noise')) return;
  if (beginsAnew(state.course, markers)) startNextRun(state, known);
  if (markers.size > 0) noteMarkers(state, line, markers);
  if (state.course.stopping || line.number <= state.readUpTo) return;
  if (markers.has('header')) noteBody(state, line, reading);
  else if (reading.matches.size > 0) noteMatches(state, line, reading);
}

/** The run to judge. The crash reporter prints the same banner as a server, and its run is not a second start. */
export function lastRun(state: Gathered): Gathered {
  const { beganWithReporter, serving } = state.course;
  return beganWithReporter && !serving ? (state.crashBefore ?? state) : state;
}

function startNextRun(state: Gathered, known: Known): void {
  const before = { ...lastRun(state), crashBefore: undefined };
  const crashBefore = isServer(before.course) && before.course.crashed ? before : undefined;
  Object.assign(state, startGathering(known, before.earlierRuns + 1), { crashBefore });
}

export function placeOf(line: Line, message = line.message): Place {
  return { line: line.number, message: shorten(message), context: line.context() };
}

function noteMarkers(state: Gathered, line: Line, markers: ReadonlySet<Marker>): void {
  const { course } = state;
  if (markers.has('ended') && !course.ended) {
    const above = lineAbove(line);
    state.aboveEnding = above && placeOf(above);
  }
  advance(course, markers, line.message);
  if (movesOn(markers)) forget(state, isStall);
  // A mere warning about memory did not end a cook that went on to its own summary.
  if (markers.has('cookSummedUp')) forget(state, ({ entry, weak }) => weak && entry.kill === true);
  if (markers.has('downloaded')) forget(state, ({ entry }) => entry.cause === 'download-failed');
  if (!course.failed && (markers.has('passed') || markers.has('cookSucceeded'))) {
    forget(state, ({ entry, weak }) => weak || entry.despiteSuccess === undefined);
    state.errorLines = 0;
  }
  if (course.failed) state.ending ??= placeOf(line);
}

/** A header and the reason below it are one complaint, shown where the reason is. */
function noteBody(state: Gathered, header: Line, reading: Reading): void {
  const body = bodyOf(header);
  const [first] = body;
  // The signal after a bare header is what there is to show.
  if (first === undefined) {
    if (!header.message.includes('===')) noteMatches(state, header, reading);
    return;
  }
  state.readUpTo = body.at(-1)?.line.number ?? 0;
  const message = body.map(({ text }) => text).join(' ');
  const causes = [...causesIn(body)].filter(([entry]) => entry.when?.(state.course, message) ?? true);
  const sightings = [
    ...causes.map(([entry, { line }]) => ({ entry, line })),
    ...[...reading.matches.keys()].map((entry) => ({ entry, line: first.line })),
  ].map((each) => ({ ...each, message, weak: false }));
  note(state, sightings, { isGeneric: false, recap: false });
}

function noteMatches(state: Gathered, line: Line, { markers, matches, recap }: Reading): void {
  const { message } = line;
  const sightings = [...matches]
    .filter(([entry]) => (entry.frames ?? false) === markers.has('frame'))
    .filter(([entry]) => entry.when?.(state.course, message) ?? true)
    .map(([entry, { weak }]) => ({ entry, weak, line, message }));
  const isGeneric = (markers.has('failed') || markers.has('ended')) && !message.includes('No rule to make');
  note(state, sightings, { isGeneric, recap });
}

/** Records what one complaint shows. */
function note(
  state: Gathered,
  sightings: readonly Sighting[],
  { isGeneric, recap }: { isGeneric: boolean; recap: boolean },
): void {
  const explained = sightings.some(({ entry }) => entry.cause !== null && entry.holds === undefined);
  const blamed = sightings.filter(
    ({ entry }) => entry.cause !== null || entry.kill === true || !(isGeneric || explained),
  );
  if (blamed.some(({ entry, weak }) => !weak && entry.kill !== true && entry.rank !== 'stall')) {
    forget(state, isStall);
    if (!recap) state.errorLines++;
  }
  for (const { entry, weak, line, message } of blamed) {
    const known = state.evidence.get(entry);
    // A script stops at its last complaint, while a compiler or a cook goes on after its first.
    const later = entry.latest ?? (entry.cause === null && entry.rank === 'clue' && !state.course.failed);
    if (known === undefined || (known.weak && !weak) || (later && line.number > known.line)) {
      state.evidence.set(entry, { ...placeOf(line, message), entry, weak, recap, occurrences: 1 });
    } else if (weak === known.weak && recap === known.recap && isSameFault(known, message)) {
      known.occurrences++;
    }
  }
}

function isSameFault({ entry, message }: Evidence, other: string): boolean {
  return entry.cause !== null || shapeOf(message) === shapeOf(shorten(other));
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
