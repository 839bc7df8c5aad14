import type { FileVerdict } from '../map-file.js';
import { findBadOrigin, readJunction, readRoad, type Junction, type Lane, type Road } from './elements.js';
import { Signals } from './signals.js';
import type { XmlElement } from './xml.js';

/** Each kind of flaw, the worst first. The first flaw of the worst kind is the verdict. */
const FLAWS = {
  origin: ['fail', 'Write +lat_0 and +lon_0 as decimal degrees.'],
  noRoad: ['fail', 'Export the OpenDRIVE file again, with its roads.'],
  noDrivingLane: ['fail', 'Give the lanes that vehicles use the type "driving".'],
  // CARLA merges roads whose ids read alike, and what it then does with their links cannot be told.
  oddId: ['warn', 'Export it with unsigned whole numbers for ids.'],
  repeatedId: ['warn', 'Give each road an id of its own.'],
  noGeometry: ['fail', 'Give the road its planView geometry, or delete it.'],
  absentLane: ['fail', 'Correct or delete the link, or export the roads again.'],
  absentConnection: ['fail', 'Delete the connection, or restore its road.'],
  absentSignal: ['fail', 'Restore the signal, or delete what names it.'],
  comma: ['warn', 'Export it in a locale that writes a decimal point.'],
  absentRoad: ['warn', 'Correct or delete the link.'],
  unusable: ['warn', 'Complete the road, or delete it.'],
} as const;

type Flaw = keyof typeof FLAWS;

// Types whose lanes CARLA surely measures as it loads.
const MEASURED = new Set(['driving', 'sidewalk', 'shoulder', 'parking', 'biking', 'border', 'median']);

/** A lane's link to another road. */
type LaneLink = [road: number, lane: number, nextRoad: number, nextLane: number];

/** Judges roads as they stream past, keeping a few numbers for each, and the links not yet resolved. */
export class RoadNetwork {
  roads = 0;
  length = 0;

  private readonly flaws = new Map<Flaw, string>();
  /** For each road, one bit for each of its lane ids. */
  private readonly laneIds = new Map<number, number>();
  /** For each junction, the road of each connection. */
  private readonly connections = new Map<number, Map<number, number>>();
  /** The first road to name each road or junction that has not come yet. */
  private readonly awaited = new Map<number, number>();
  private readonly laneLinks = new Map<number, LaneLink[]>();
  private readonly signals = new Signals();
  private hasHeader = false;
  private hasDrivingLane = false;

  get junctions(): number {
    return this.connections.size;
  }

  add(element: XmlElement): void {
    const odd = (written: string): void => {
      this.note('oddId', `has the id "${written.slice(0, 40)}" in a ${element.name}, which CARLA misreads`);
    };
    this.signals.add(element);
    if (element.name === 'road') this.addRoad(readRoad(element, odd));
    else if (element.name === 'junction') this.addJunction(readJunction(element, odd));
    else if (element.name === 'header' && !this.hasHeader) {
      this.hasHeader = true;
      const origin = findBadOrigin(element)?.trim().slice(0, 40);
      if (origin !== undefined)
        this.note('origin', `makes CARLA throw: ${origin} in its geoReference is no number`);
    }
  }

  verdict(): FileVerdict {
    if (this.roads === 0) this.note('noRoad', 'holds no road');
    if (!this.hasDrivingLane) this.note('noDrivingLane', 'has no driving lane, and so no waypoint');
    for (const [id, from] of this.awaited)
      this.note('absentRoad', `links road ${from} to the road or junction ${id}, which it lacks`);
    for (const [junction, connections] of this.connections) {
      const road = [...connections.values()].find((id) => !this.laneIds.has(id));
      if (road !== undefined)
        this.note(
          'absentConnection',
          `makes CARLA throw: junction ${junction} connects to road ${road}, which it lacks`,
        );
    }
    const absentSignal = this.signals.findAbsent();
    if (absentSignal !== undefined) this.note('absentSignal', `crashes CARLA: ${absentSignal}`);
    const worst = (Object.keys(FLAWS) as Flaw[]).find((flaw) => this.flaws.has(flaw));
    if (worst === undefined) return { status: 'pass' };
    const [status, fix] = FLAWS[worst];
    return { status, problem: this.flaws.get(worst), fix };
  }

  private addRoad(road: Road): void {
    const { id, lanes } = road;
    this.roads++;
    this.length += road.length;
    if (this.laneIds.has(id)) this.note('repeatedId', `has more than one road ${id}, which CARLA merges`);
    this.laneIds.set(
      id,
      lanes.reduce((bits, lane) => bits | bitOf(lane.id), 0),
    );
    this.awaited.delete(id);
    for (const other of [road.predecessor, road.successor]) {
      if (
        other !== undefined &&
        !this.laneIds.has(other) &&
        !this.connections.has(other) &&
        !this.awaited.has(other)
      )
        this.awaited.set(other, id);
    }
    this.checkRoad(road);
    for (const link of [...(this.laneLinks.get(id) ?? []), ...this.linksOutOf(road)]) this.follow(link);
    this.laneLinks.delete(id);
  }

  private addJunction({ id, connections }: Junction): void {
    const known = this.connections.get(id) ?? new Map<number, number>();
    for (const connection of connections)
      if (!known.has(connection.id)) known.set(connection.id, connection.road);
    this.connections.set(id, known);
    this.awaited.delete(id);
  }

  private checkRoad({ id, lanes, hasGeometry, commaNumber }: Road): void {
    const sides = lanes.filter((lane) => lane.id !== 0);
    const driving = sides.filter(({ type }) => type === 'driving');
    const narrow = driving.find(({ hasWidth }) => !hasWidth);
    this.hasDrivingLane ||= driving.length > 0;
    if (!hasGeometry && sides.some(({ type }) => MEASURED.has(type)))
      this.note('noGeometry', `crashes CARLA: road ${id} has no geometry`);
    if (commaNumber !== undefined)
      this.note(
        'comma',
        `has a decimal comma in road ${id} (${commaNumber.slice(0, 40)}), after which CARLA drops the digits`,
      );
    if (lanes.length === 0) this.note('unusable', `has no lanes in road ${id}`);
    if (narrow !== undefined) this.note('unusable', `gives lane ${narrow.id} of road ${id} no width`);
  }

  /** Checks the links between a road's own sections, and gives those that leave it. */
  private linksOutOf({ id, lanes, predecessor = 0, successor = 0 }: Road): LaneLink[] {
    const spans = new Map<number, { first: number; last: number }>();
    let end = -Infinity;
    for (const { id: lane, s } of lanes) {
      const { first, last } = spans.get(lane) ?? { first: s, last: s };
      spans.set(lane, { first: Math.min(first, s), last: Math.max(last, s) });
      end = Math.max(end, s);
    }
    const isInner = ({ isForward, s }: Lane): boolean => (isForward ? s < end : s > 0);
    // A centre lane leads to the next one without saying so.
    const linked = lanes.filter((lane) => lane.next !== 0 || lane.id === 0);
    for (const { id: lane, next, isForward, s } of linked.filter(isInner)) {
      const span = spans.get(next);
      if (span === undefined || (isForward ? span.last <= s : span.first >= s))
        this.noteAbsentLane([id, lane, id, next]);
    }
    return linked
      .filter((lane) => !isInner(lane))
      .map((lane) => [id, lane.id, lane.isForward ? successor : predecessor, lane.next]);
  }

  /** A link to an id that never turns out to be a road's leads into a junction, or nowhere, and does no harm. */
  private follow(link: LaneLink): void {
    const [, , road, lane] = link;
    const bits = this.laneIds.get(road);
    if (bits !== undefined) {
      if ((bits & bitOf(lane)) === 0) this.noteAbsentLane(link);
    } else if (this.laneLinks.get(road)?.push(link) === undefined) this.laneLinks.set(road, [link]);
  }

  private noteAbsentLane([road, lane, nextRoad, nextLane]: LaneLink): void {
    const where = road === nextRoad ? 'its next section' : `road ${nextRoad}`;
    this.note(
      'absentLane',
      `crashes CARLA: lane ${lane} of road ${road} leads to lane ${nextLane}, which ${where} lacks`,
    );
  }

  private note(flaw: Flaw, problem: string): void {
    if (!this.flaws.has(flaw)) this.flaws.set(flaw, problem);
  }
}

/** Ids 32 apart share a bit, which can only hide a flaw. */
function bitOf(lane: number): number {
  return 1 << lane;
}
