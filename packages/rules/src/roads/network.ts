import type { FileVerdict } from '../map-file.js';
import {
  findCommaNumber,
  findLaneWithoutWidth,
  geometriesOf,
  idOf,
  LANE_USE,
  numberOf,
  readConnections,
  readRoad,
  type OddId,
} from './elements.js';
import { crash, FLAWS, type Flaw, type FlawKind } from './flaws.js';
import { findBadOrigin, findBadParameter } from './geo-reference.js';
import { Junctions } from './junctions.js';
import { describeGap } from './lanes.js';
import { LOADERS, type RoadLoader } from './loaders.js';
import { findLostRecord, hasEndlessCurve } from './positions.js';
import { Roads, type Road } from './road.js';
import { Signals } from './signals.js';
import { LoaderWalk } from './walk.js';
import { childOf, type XmlElement } from './xml.js';

/** Takes the parts of a file as they stream past, keeps a few numbers for each lane, and judges them at the end. */
export class RoadNetwork {
  readonly roads = new Roads();
  readonly junctions = new Junctions();
  roadCount = 0;
  length = 0;
  /** The first road that has a geometry of no length. */
  roadWithEmptyGeometry: number | undefined;

  /** The first flaw of each kind that all loaders share. */
  private readonly flaws = new Map<FlawKind, string>();
  private readonly oldSignals = new Signals(false);
  private readonly newSignals = new Signals(true);
  private geoReference: string | undefined;
  private hasDrivingLane = false;

  add(element: XmlElement): void {
    const odd = (written: string): void => {
      this.note(['oddId', `has the id "${written.slice(0, 40)}" in a ${element.name}, which CARLA misreads`]);
    };
    this.oldSignals.add(element);
    this.newSignals.add(element);
    if (element.name === 'road') this.addRoad(element, odd);
    else if (element.name === 'junction')
      this.junctions.add(idOf(element, 'id', odd, true), readConnections(element, odd));
    else if (element.name === 'header') this.geoReference ??= childOf(element, 'geoReference')?.text ?? '';
  }

  verdicts(): Record<RoadLoader, FileVerdict> {
    const { roads, junctions } = this;
    this.note(junctions.resolve(roads));
    const [oldSigns, newSigns] = [this.oldSignals.findFlaw(roads), this.newSignals.findFlaw(roads)];
    const signalFlaws = { '0.9.15': oldSigns, '0.9.16': newSigns, 'ue5-dev': eitherOf(oldSigns, newSigns) };
    const [oldWalk, newWalk] = [
      new LoaderWalk(roads, junctions, true),
      new LoaderWalk(roads, junctions, false),
    ];
    let [oldFlaw, newFlaw]: (Flaw | undefined)[] = [];
    for (const road of roads) {
      this.checkRoad(road);
      oldFlaw ??= oldWalk.findFlaw(road);
      newFlaw ??= newWalk.findFlaw(road);
    }
    if (this.roadCount === 0) this.note(['noRoad', 'holds no road']);
    if (!this.hasDrivingLane) this.note(['noDrivingLane', 'has no driving lane, and so no waypoint']);
    const verdictOf = (loader: RoadLoader): FileVerdict => {
      const { hasOldLinks, readsProjection } = LOADERS[loader];
      const bad = (readsProjection ? findBadParameter : findBadOrigin)(this.geoReference ?? '');
      return worstOf([
        ...this.flaws,
        signalFlaws[loader],
        hasOldLinks ? oldFlaw : newFlaw,
        bad === undefined
          ? undefined
          : crash('geoReference', `${bad.trim().slice(0, 40)} in its geoReference is no number`),
      ]);
    };
    return { '0.9.15': verdictOf('0.9.15'), '0.9.16': verdictOf('0.9.16'), 'ue5-dev': verdictOf('ue5-dev') };
  }

  private addRoad(element: XmlElement, odd: OddId): void {
    const [id, record] = [idOf(element, 'id', odd), readRoad(element, odd)];
    this.roadCount++;
    this.length += record[0];
    if (geometriesOf(element).some((geometry) => numberOf(geometry, 'length') <= 0))
      this.roadWithEmptyGeometry ??= id;
    if (this.roads.has(id)) this.note(['repeatedId', `has more than one road ${id}, which CARLA merges`]);
    this.roads.add(id, record);
    const [comma, narrow] = [
      findCommaNumber(element)?.slice(0, 40),
      findLaneWithoutWidth(element)?.slice(0, 40),
    ];
    if (comma !== undefined)
      this.note([
        'comma',
        `has a decimal comma in road ${id} (${comma}), after which CARLA drops the digits`,
      ]);
    const why = findLostRecord(element);
    if (why !== undefined)
      this.note([
        'noPosition',
        `has ${why} in road ${id}: waypoints there have no position, and a signal can then crash CARLA`,
      ]);
    if (hasEndlessCurve(element))
      this.note(['notFinite', `hangs CARLA: road ${id} has a paramPoly3 of length nan`]);
    if (narrow !== undefined) this.note(['unusable', `gives lane ${narrow} of road ${id} no width`]);
  }

  private checkRoad({ id, predecessor, successor, sections }: Road): void {
    for (const lane of sections.flatMap(({ lanes }) => [...lanes.values()])) {
      if (lane.use !== LANE_USE.driving) continue;
      this.hasDrivingLane = true;
      const gap = describeGap(id, lane);
      if (gap !== undefined) this.note(['shortGap', `loads, but a waypoint would crash CARLA where ${gap}`]);
    }
    if (sections.every(({ lanes }) => lanes.size === 0))
      this.note(['unusable', `has no lanes in road ${id}`]);
    for (const other of [predecessor, successor]) {
      if (other !== 0 && !this.roads.has(other) && !this.junctions.has(other))
        this.note(['absentRoad', `links road ${id} to the road or junction ${other}, which it lacks`]);
    }
  }

  private note(flaw: Flaw | undefined): void {
    if (flaw !== undefined && !this.flaws.has(flaw[0])) this.flaws.set(...flaw);
  }
}

/** For a loader that may read objects in either way, a flaw is certain only if both ways have one. */
function eitherOf(one: Flaw | undefined, other: Flaw | undefined): Flaw | undefined {
  if (one !== undefined && other !== undefined) return one;
  const [, problem] = one ?? other ?? [];
  return problem === undefined ? undefined : ['doubtfulObject', `${problem} (in some versions)`];
}

function worstOf(found: readonly (Flaw | undefined)[]): FileVerdict {
  const flaws = new Map(found.filter((flaw) => flaw !== undefined));
  const worst = (Object.keys(FLAWS) as FlawKind[]).find((kind) => flaws.has(kind));
  if (worst === undefined) return { status: 'pass' };
  const [status, fix] = FLAWS[worst];
  return { status, problem: flaws.get(worst), fix };
}
