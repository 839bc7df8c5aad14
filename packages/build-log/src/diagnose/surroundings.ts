import type { Marker } from '../catalogue/markers.js';
import type { Line } from '../scan/line.js';
import { markersOf, type BodyLine } from './classify.js';

const MAX_LINES = 12;
const CATEGORY = /^\d*Log\w+:(?: (?:Error|Fatal):)? */;
// Lines that Unreal puts between a header and its reason.
const FILLER = /^(?:Fatal error!|Rendering thread exception:|begin: stack for UAT)$/;
const AFTER_THE_BODY =
  /^(?:Call Stack|-- |CMake (?:Error|Warning)|Signal \d+ caught|Malloc Size|Stack:|\w+CrashHandler|Segmentation fault|g?make\b.{0,8}: |\$ |\[\d+\/\d+\]|\d*Log\w+: (?:Display|Warning|Verbose): )/;
const ENDS_THE_BODY: Marker[] = [
  'failed',
  'ended',
  'passed',
  'frame',
  'toolDone',
  'stopping',
  'signalled',
  'banner',
];
const ECHO_OF_THE_FAILURE = /^g?make(?:\.exe|\[\d+\])?: |recipe for target/;
const SAYS_NOTHING: Marker[] = ['noise', 'failed', 'ended', 'passed', 'began', 'toolDone'];

/** The reason that stands below a header such as `LowLevelFatalError` or `CMake Error at`. */
export function bodyOf(header: Line): BodyLine[] {
  const body: BodyLine[] = [];
  const isCmake = header.message.startsWith('CMake');
  let blanks = 0;
  for (const line of neighbours(header, 1)) {
    const text = line.message.replace(CATEGORY, '');
    blanks = text === '' ? blanks + 1 : 0;
    // A CMake message may contain single blank lines, so only two in a row end it.
    if (body.length > 0 && blanks >= (isCmake ? 2 : 1)) break;
    if (text === '' || FILLER.test(text)) continue;
    const markers = markersOf(line);
    if (AFTER_THE_BODY.test(line.message) || ENDS_THE_BODY.some((marker) => markers.has(marker))) break;
    if (!markers.has('header')) body.push({ line, text });
  }
  return body;
}

/** What a command printed last, before make or Ninja said that it had failed. */
export function lineAbove(ending: Line): Line | undefined {
  for (const line of neighbours(ending, -1)) {
    if (line.message === '' || ECHO_OF_THE_FAILURE.test(line.message)) continue;
    return saysSomething(line) ? line : undefined;
  }
  return undefined;
}

export function saysSomething(line: Line): boolean {
  const markers = markersOf(line);
  return !SAYS_NOTHING.some((marker) => markers.has(marker));
}

function* neighbours(from: Line, step: 1 | -1): Generator<Line> {
  let line = from.neighbour(step);
  for (let count = 0; line !== undefined && count < MAX_LINES; count++, line = line.neighbour(step))
    yield line;
}
