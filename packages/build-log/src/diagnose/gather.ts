import type { Diagnosis } from '@carla/report';
import { isKnown, isServer, type Entry } from '../catalogue/entry.js';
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
  /** The first line that says that the run failed. */
  ending: Place | undefined;
  /** The last line that the failed command printed. */
  aboveEnding: Place | undefined;
  /** The last line that was read as part of a header's body. */
  readUpTo: number;
  /** Lines with a specific error since the last step that passed. */
  errorLines: number;
  /** The line on which the first Python traceback starts, since the last step that passed. */
  traceback: number | undefined;
  earlierRuns: number;
  /** The run before this one, if it was a server that crashed. */
  crashBefore?: Gathered | undefined;
}

export function startGathering(known: Known, earlierRuns = 0): Gathered {
  const places = { ending: undefined, aboveEnding: undefined, traceback: undefined };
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
  if (!markers.has('noise') && beginsAnew(state.course, markers)) startNextRun(state, known);
  if (countsOnlyHarmlessError(state.course, line, markers)) {
    markers.delete('failed');
    markers.add('cookSucceeded');
  }
  for (const marker of markers) state.course.seen.add(marker);
  // Each editor step of an import has a count of its own.
  if (markers.has('cookSucceeded') || markers.has('cookSummedUp')) state.course.seen.delete('harmlessError');
  if (markers.has('noise')) return;
  if (markers.size > 0) noteMarkers(state, line, markers);
  if (state.course.stopping || line.number <= state.readUpTo) return;
  if (markers.has('header')) noteBody(state, line, reading);
  else if (reading.matches.size > 0) noteMatches(state, line, reading);
}

function countsOnlyHarmlessError({ seen }: Course, { message }: Line, markers: ReadonlySet<Marker>): boolean {
  return markers.has('cookSummedUp') && seen.has('harmlessError') && message.includes('Failure - 1 error');
}

/** The run to judge. The crash reporter prints the same banner as a server, and must not count as a restart. */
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
  if (markers.has('traceback')) state.traceback ??= line.number;
  // UnrealPak prints its time whether or not it failed, and in a build it is only one step.
  if (markers.has('pakDone') && !course.building && state.errorLines === 0) course.succeeded = true;
  // A cook that reached its summary was not killed, whatever it warned about memory.
  if (markers.has('cookSummedUp')) forget(state, ({ entry, weak }) => weak && entry.kill === true);
  if (markers.has('downloaded')) forget(state, ({ entry }) => entry.cause === 'download-failed');
  if (!course.failed && (markers.has('passed') || markers.has('cookSucceeded'))) {
    forget(state, ({ entry, weak }) => weak || entry.despiteSuccess === undefined);
    state.errorLines = 0;
    state.traceback = undefined;
  }
  if (course.failed) state.ending ??= placeOf(line);
}

/** Records a header and the reason below it as one complaint, at the line of the reason. */
function noteBody(state: Gathered, header: Line, reading: Reading): void {
  const body = bodyOf(header);
  const [first] = body;
  // An empty "=== Critical error ===" says nothing, so the signal that follows it is blamed instead.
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
  const explained = sightings.some(({ entry }) => isKnown(entry) && entry.holds === undefined);
  const blamed = sightings.filter(
    ({ entry }) => isKnown(entry) || entry.kill === true || !(isGeneric || explained),
  );
  if (blamed.some(({ entry, weak }) => !weak && entry.kill !== true && entry.rank !== 'stall')) {
    forget(state, isStall);
    if (!recap) state.errorLines++;
  }
  for (const { entry, weak, line, message } of blamed) {
    const known = state.evidence.get(entry);
    // A script stops at its last complaint, while a compiler or a cook goes on after its first.
    const isOver = state.course.failed || state.traceback !== undefined;
    const later = entry.latest ?? (!isKnown(entry) && entry.rank === 'clue' && !isOver);
    if (known === undefined || (known.weak && !weak) || (later && line.number > known.line)) {
      state.evidence.set(entry, { ...placeOf(line, message), entry, weak, recap, occurrences: 1 });
    } else if (weak === known.weak && recap === known.recap && isSameFault(known, message)) {
      known.occurrences++;
    }
  }
}

function isSameFault({ entry, message }: Evidence, other: string): boolean {
  return isKnown(entry) || shapeOf(message) === shapeOf(shorten(other));
}

/** A message without the paths, quoted names and numbers that differ between repeats of one fault. */
function shapeOf(message: string): string {
  return message.replace(/(?<!\S)[^\s/\\\d'"_]*[/\\\d'"_]\S*/g, '');
}

function isStall({ entry }: Evidence): boolean {
  return entry.rank === 'stall';
}

function forget({ evidence }: Gathered, isOver: (item: Evidence) => boolean): void {
  for (const item of evidence.values()) if (isOver(item)) evidence.delete(item.entry);
}
