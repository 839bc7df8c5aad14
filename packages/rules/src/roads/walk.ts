import { LANE_USE, NEVER } from './elements.js';
import { crash, type Flaw } from './flaws.js';
import type { Junctions } from './junctions.js';
import { endsOf, findMeasuringFlaw, findPositionFlaw, findWaypointFlaw } from './lanes.js';
import { countSectionsUpTo, laneAt, sectionsAt, type Lane, type Road, type Roads } from './road.js';

/** Where a lane leads: to a lane id of a road, and to that lane if the road has it. */
type Step = [road: Road, id: number, lane: Lane | undefined];

const FIRST_WAYPOINT = 10 * Number.EPSILON;
// Clients choose the spacing of their waypoints. Few choose more than this, in metres.
const WAYPOINT_SPACING = 5;

/** Visits the places that CARLA does as it links the lanes, measures them and makes the topology. */
export class LoaderWalk {
  /** @param hasOldLinks the older loaders ignore `rule="LHT"`, and cross a junction by its `laneLink`s */
  constructor(
    private readonly roads: Roads,
    private readonly junctions: Junctions,
    private readonly hasOldLinks: boolean,
  ) {}

  /** The first thing in a road that stops the loader. */
  findFlaw(road: Road): Flaw | undefined {
    if (road.length === NEVER) return crash('outsideRoad', `road ${road.id} is infinitely long`);
    for (const { lanes } of road.sections) {
      for (const lane of lanes.values()) {
        const flaw = this.findLaneFlaw(road, lane);
        if (flaw !== undefined) return flaw;
      }
    }
    return undefined;
  }

  private findLaneFlaw(road: Road, lane: Lane): Flaw | undefined {
    const linked = (lane.section.shadowedBy ?? lane.section).lanes.get(lane.id);
    if (linked === undefined)
      return crash('mergedRoads', `more than one road has the id ${road.id}, and their lanes differ`);
    const steps = this.stepsFrom(road, linked);
    const broken = steps.find(([, , next]) => next === undefined);
    if (broken !== undefined) {
      const where = broken[0].id === road.id ? 'its next section' : `road ${broken[0].id}`;
      return crash(
        'absentLane',
        `lane ${lane.id} of road ${road.id} leads to lane ${broken[1]}, which ${where} lacks`,
      );
    }
    if (lane.use === LANE_USE.skipped) return undefined;
    const isForward = this.isForward(road, lane.id);
    const [, last] = endsOf(linked, isForward);
    return (
      findMeasuringFlaw(road, lane, isForward) ??
      (this.junctions.isConnecting(road.id) ? findPositionFlaw(road, lane, last) : undefined) ??
      (lane.use === LANE_USE.driving ? this.findTopologyFlaw(road, lane, steps, last) : undefined)
    );
  }

  /** A driving lane gets waypoints of its own, and one on each lane that it leads to, whatever that lane's type. */
  private findTopologyFlaw(road: Road, lane: Lane, steps: readonly Step[], last: number): Flaw | undefined {
    const { s, end } = lane.section;
    const entries = [[road, lane.id, lane] satisfies Step, ...steps].flatMap(([nextRoad, id, next]) =>
      id === 0 || next === undefined
        ? []
        : [[nextRoad, next, endsOf(next, this.isForward(nextRoad, id))[0]] as const],
    );
    if (entries.length === 1) {
      // A dead end is looked up by a 32-bit distance, whose rounding can land in the neighbouring section.
      const rounded = Math.fround(last);
      const found = rounded >= 0 && rounded < road.length ? laneAt(road, lane.id, rounded) : undefined;
      // Where it is not found, the topology leaves the lane out.
      if (found === undefined) entries.pop();
      else entries.push([road, found, rounded]);
    }
    const regular = Math.ceil(s / WAYPOINT_SPACING) * WAYPOINT_SPACING + FIRST_WAYPOINT;
    if (regular < Math.min(end, road.length)) entries.push([road, lane, regular]);
    return entries.map((entry) => findWaypointFlaw(...entry)).find((flaw) => flaw !== undefined);
  }

  /** CARLA follows only the link in a lane's direction of travel. A centre lane leads to the next without one. */
  private stepsFrom(road: Road, lane: Lane): Step[] {
    const isForward = this.isForward(road, lane.id);
    const [nextId, id] = isForward ? [road.successor, lane.successor] : [road.predecessor, lane.predecessor];
    const { s } = lane.section;
    const later = countSectionsUpTo(road, s);
    const isInside = isForward ? later < road.sections.length : s > 0;
    const next = isInside ? road : this.roads.get(nextId);
    if (next === undefined) return this.stepsThrough(nextId, road, lane);
    if (id === 0 && lane.id !== 0) return [];
    if (!isInside) return [this.enter(next, id)];
    const from = isForward ? later : later - sectionsAt(road, s).length - 1;
    return [[road, id, findLane(road, id, from, isForward ? 1 : -1)]];
  }

  private stepsThrough(junction: number, from: Road, { id }: Lane): Step[] {
    return this.junctions.connectionsOf(junction, from.id).flatMap((connection) => {
      const road = this.roads.get(connection.road) as Road;
      const linkedAt = (s: number, link: 'predecessor' | 'successor'): number[] =>
        road[link] === from.id
          ? sectionsAt(road, s).flatMap(({ lanes }) =>
              [...lanes.values()].filter((lane) => lane[link] === id).map((lane) => lane.id),
            )
          : [];
      const ids = this.hasOldLinks
        ? connection.laneLinks.flatMap(([lane, to]) =>
            connection.incoming === from.id && lane === id ? to : [],
          )
        : [...linkedAt(0, 'predecessor'), ...linkedAt(road.length, 'successor')];
      return ids.map((to) => this.enter(road, to));
    });
  }

  private enter(road: Road, id: number): Step {
    const lane = this.isForward(road, id)
      ? findLane(road, id, 0, 1)
      : findLane(road, id, road.sections.length - 1, -1);
    return [road, id, lane];
  }

  /** Whether a lane is driven towards its road's end. */
  private isForward({ isLeftHand }: Road, lane: number): boolean {
    return isLeftHand && !this.hasOldLinks ? lane >= 0 : lane <= 0;
  }
}

/** The nearest lane of that id, from one section onwards or backwards. */
function findLane({ sections }: Road, id: number, from: number, step: 1 | -1): Lane | undefined {
  for (let index = from; index >= 0 && index < sections.length; index += step) {
    const lane = sections[index]?.lanes.get(id);
    if (lane !== undefined) return lane;
  }
  return undefined;
}
