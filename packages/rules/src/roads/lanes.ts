import { NEVER } from './elements.js';
import { crash, type Flaw } from './flaws.js';
import type { Lane, Road } from './road.js';

// The loader stays this far from a lane's ends. The same arithmetic is used here, because its rounding decides.
const WAYPOINT_MARGIN = 100 * Number.EPSILON;
const MEASURING_MARGIN = 1e-6;
const RECORDS = ['geometry', 'laneOffset', 'elevation'] as const;

/** Where the loader puts the first and the last waypoint of a lane. */
export function endsOf({ section: { s, end } }: Lane, isForward: boolean): [first: number, last: number] {
  const [low, high] = [s + WAYPOINT_MARGIN, s + (end - s) - WAYPOINT_MARGIN];
  return isForward ? [low, high] : [high, low];
}

/** What stops the loader as it measures a lane from its first waypoint to its end. */
export function findMeasuringFlaw(road: Road, lane: Lane, isForward: boolean): Flaw | undefined {
  const [first] = endsOf(lane, isForward);
  const found = lane.section.shadowedBy ?? lane.section;
  // A negative start can stand for `nan`, along which the loader takes no step.
  const { s, end } = found.s < 0 ? lane.section : found;
  const isLong = (isForward ? end - first : first - s) >= 2 * MEASURING_MARGIN;
  const last = isForward ? end - MEASURING_MARGIN : s + MEASURING_MARGIN;
  return (
    findPositionFlaw(road, lane, first) ??
    (isLong ? findPositionFlaw(road, lane, last) : undefined) ??
    findLateRecord(road, ['geometry'], s, `its lane section at s=${s}`)
  );
}

/** What stops the loader from making a waypoint, which also needs the markings of the next lane inwards. */
export function findWaypointFlaw(road: Road, lane: Lane, s: number): Flaw | undefined {
  const gap = describeGap(road.id, lane);
  return gap === undefined ? findPositionFlaw(road, lane, s) : crash('laneGap', gap);
}

/** Says which lane is missing, if a lane has none on its inner side. */
export function describeGap(road: number, { id, section }: Lane): string | undefined {
  const { lanes, s } = section.shadowedBy ?? section;
  const inner = id - Math.sign(id);
  return lanes.has(inner) ? undefined : `road ${road} has lane ${id} but no lane ${inner} at s=${s}`;
}

/** What stops the loader from working out where a lane is at the distance `s`. */
export function findPositionFlaw(road: Road, { id, section: own }: Lane, s: number): Flaw | undefined {
  const section = own.shadowedBy ?? own;
  if (s < 0 || s > road.length || (s < section.s && section.s >= road.length)) {
    const span = `from s=${section.s} to s=${section.end}`;
    return crash('outsideRoad', `road ${road.id} is ${road.length} m long, and has a lane section ${span}`);
  }
  const late = section.lanes.get(id)?.lastWidth;
  if (late !== undefined && late.widthStart > s) {
    const lane = `lane ${late.id} of road ${road.id}`;
    return late.widthStart === NEVER
      ? crash('repeatedSection', `${lane} is in two lane sections that start at s=${section.s}`)
      : crash('lateRecord', `${lane} has no width before s=${late.widthStart}, but starts at s=${section.s}`);
  }
  return findLateRecord(road, RECORDS, s, 'a lane section');
}

/** Finds the kind of record that the road has none of at `s`, where `user` needs it. */
export function findLateRecord(
  { id, starts }: Road,
  kinds: readonly (keyof Road['starts'])[],
  s: number,
  user: string,
): Flaw | undefined {
  const kind = kinds.find((name) => starts[name] > s);
  if (kind === undefined) return undefined;
  return kind === 'geometry' && starts.geometry === NEVER
    ? crash('noGeometry', `road ${id} has no geometry`)
    : crash('lateRecord', `the first ${kind} of road ${id} starts at s=${starts[kind]}, after ${user}`);
}
