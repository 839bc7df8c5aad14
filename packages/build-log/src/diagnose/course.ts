import { ALL_ENGINE_LINES, type EngineId } from '@carla/rules';
import { isServer, type RunFacts } from '../catalogue/entry.js';
import type { Marker } from '../catalogue/markers.js';

const MAX_REQUESTED_MAPS = 10_000;
const MAP_LIST = /(?:\s-map=|-MapsToCook=|MAPS_TO_COOK(?::\w+)?=|: cooking only )["']?([^\s"']+)/gi;
// Each part of a build has a marker for its start and one for its end.
const PAIRS = [
  ['scriptBusy', 'scriptDone'],
  ['toolBusy', 'toolDone'],
  ['stepBusy', 'stepDone'],
] as const;
const BUILD_SIGNS: Marker[] = [
  'began',
  'passed',
  'commandlet',
  'cookSucceeded',
  'assetPackage',
  'scriptBusy',
  'toolBusy',
  'ended',
  'import',
];

/** What the caller knows about a run, which its log may not show. */
export interface Known {
  maps?: readonly string[];
  engine?: EngineId;
  /** The log comes from a server. */
  booted?: boolean;
}

/** How far a run got. */
export interface Course extends RunFacts {
  requestedMaps: Set<string>;
  seen: Set<Marker>;
  failed: boolean;
  /** Nothing more of this run can follow. */
  ended: boolean;
  /** The server was told to exit before any crash. What it prints after that is not judged. */
  stopping: boolean;
  /** The request to exit did not come from the crash reporter: a signal caused it, or a crash followed it. */
  surelyStopping: boolean;
  /** The crash reporter has printed since the server last loaded a map. A request to exit now is likely its own. */
  reporting: boolean;
  /** The crash reporter printed before any map or crash, so this run may be the reporter and not a server. */
  beganWithReporter: boolean;
  /** Some part reported its own success. */
  succeeded: boolean;
  /** The parts that began and have not finished. */
  open: Set<Marker>;
}

export function startCourse({ maps = [], engine, booted = false }: Known): Course {
  return {
    building: false,
    importing: false,
    platform: undefined,
    seen: new Set(),
    exception: '',
    booted,
    serving: false,
    crashed: false,
    stopping: false,
    surelyStopping: false,
    reporting: false,
    beganWithReporter: false,
    engine,
    moduleUnloadable: false,
    address: '',
    assetPackage: false,
    cookSucceeded: false,
    cookErrors: 0,
    requestedMaps: new Set(maps.map((map) => map.toLowerCase())),
    failed: false,
    ended: false,
    succeeded: false,
    open: new Set(),
  };
}

/** Whether the log reaches the end of a build that claims success. */
export function claimsSuccess({ failed, succeeded, open, importing, seen }: Course): boolean {
  return !failed && succeeded && open.size === 0 && (!importing || seen.has('lastImportStep'));
}

/** Whether the log is of a server that came up or was told to exit, and had not crashed by then. */
export function servedWell(course: Course): boolean {
  return isServer(course) && !course.crashed && !course.failed && (course.serving || course.stopping);
}

/** Whether these markers begin another run, after one that is over. */
export function beginsAnew(course: Course, markers: ReadonlySet<Marker>): boolean {
  if (isServer(course)) return markers.has('banner') && (course.stopping || course.crashed);
  return course.ended && markers.has('began');
}

/** Whether these markers show that the previous step has ended, so it did not hang. */
export function movesOn(markers: ReadonlySet<Marker>): boolean {
  const signs: Marker[] = ['passed', 'editorExited', 'cookBegan', 'scriptBusy', 'toolBusy'];
  return signs.some((marker) => markers.has(marker));
}

/** Updates the course with the markers of one line. */
export function advance(course: Course, markers: ReadonlySet<Marker>, message: string): void {
  course.building ||= BUILD_SIGNS.some((marker) => markers.has(marker));
  course.importing = markers.has('import') || (course.importing && !markers.has('began'));
  course.platform ??= (['windows', 'linux'] as const).find((platform) => markers.has(platform));
  if (markers.has('exception') && course.seen.has('traceback')) course.exception = message;
  followServer(course, markers);
  course.engine ??= ALL_ENGINE_LINES.find(({ id }) => markers.has(id))?.id;
  course.moduleUnloadable ||= markers.has('moduleUnloadable');
  if (markers.has('address')) course.address = message;
  course.assetPackage ||= markers.has('assetPackage');
  course.ended ||= markers.has('ended');
  course.failed ||= course.ended || markers.has('failed') || markers.has('scriptError');
  if (markers.has('failed')) {
    course.cookErrors = Math.max(course.cookErrors, Number(/Failure - (\d+)/.exec(message)?.[1] ?? 0));
  }

  // In the editor's own log file no script reports success, so the editor's exit marks the end.
  course.succeeded ||= course.cookSucceeded && markers.has('editorExited');
  // Import.py reports no success either, so the summary of its last editor step has to do.
  course.succeeded ||= course.importing && markers.has('cookSucceeded');
  if (markers.has('cookBegan')) course.succeeded = false;
  course.cookSucceeded = markers.has('cookSucceeded') || (course.cookSucceeded && !movesOn(markers));

  for (const [busy, done] of PAIRS) {
    if (markers.has(busy)) course.open.add(busy);
    if (!markers.has(done)) continue;
    course.open.delete(busy);
    course.succeeded = true;
  }
  if (markers.has('scriptDone')) course.open.clear();
  if (markers.has('mapsRequested')) addRequestedMaps(course.requestedMaps, message);
}

function followServer(course: Course, markers: ReadonlySet<Marker>): void {
  course.serving ||= markers.has('serving');
  course.booted ||= course.serving || markers.has('banner') || markers.has('booted');
  course.crashed ||= markers.has('gaveUp') || (markers.has('crashed') && !course.stopping);
  course.beganWithReporter ||= markers.has('reporter') && !course.serving && !course.crashed;
  course.reporting = markers.has('reporter') || (course.reporting && !markers.has('serving'));
  course.surelyStopping ||= markers.has('signalled') || (course.stopping && markers.has('crashed'));
  // A server that loads another map was not the program that was asked to exit.
  const wasAsked = markers.has('stopping') || (course.stopping && !markers.has('serving'));
  course.stopping =
    isServer(course) && !course.crashed && (course.surelyStopping || (wasAsked && !course.reporting));
}

function addRequestedMaps(maps: Set<string>, message: string): void {
  for (const [, list = ''] of message.matchAll(MAP_LIST)) {
    for (const map of list.toLowerCase().split(/[+;]/)) {
      if (map !== '' && maps.size < MAX_REQUESTED_MAPS) maps.add(map.replace(/\..*/, ''));
    }
  }
}
