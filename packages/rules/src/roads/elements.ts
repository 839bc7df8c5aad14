import { leadingInteger, leadingNumber } from './numbers.js';
import { childOf, childrenOf, type Shape, type XmlElement } from './xml.js';

/** CARLA makes waypoints on driving lanes, measures the lanes of every type that it knows, and skips the rest. */
export const LANE_USE = { skipped: 0, measured: 1, driving: 2 } as const;

/** A lane as the file has it. `widthOffset` is the lowest `sOffset` of its widths, and a link of 0 is none. */
export type LaneRecord = [
  id: number,
  use: number,
  predecessor: number,
  successor: number,
  widthOffset: number,
];
export type SectionRecord = [s: number, lanes: LaneRecord[]];

/** What decides whether a road loads. It is made of tuples, which keeps it short when it is stored as JSON. */
export type RoadRecord = [
  length: number,
  predecessor: number,
  successor: number,
  isLeftHand: 0 | 1,
  /** Where the first record of each kind starts. */
  starts: [geometry: number, laneOffset: number, elevation: number],
  sections: SectionRecord[],
];

export interface Connection {
  id: number;
  incoming: number;
  road: number;
  laneLinks: [from: number, to: number][];
}

/** Hears of an id that is not written as a whole number of its range. */
export type OddId = (written: string) => void;

/** Stands for infinity, which JSON lacks. */
export const NEVER = Number.MAX_VALUE;

function shape(children: Record<string, Shape> = {}): Shape {
  return new Map(Object.entries(children));
}

const LINK = shape({ predecessor: shape(), successor: shape() });
const SIDE = shape({ lane: shape({ link: LINK, width: shape() }) });
const CURVES = ['line', 'arc', 'spiral', 'poly3', 'paramPoly3'];
const PLAIN_ID = /^(?:0|-?[1-9]\d{0,8})$/;
const POLY3_STEP = 0.3;
const SIDES = ['left', 'center', 'right'];
const MEASURES = ['length', 's', 'x', 'y', 'hdg', 'a', 'b', 'c', 'd'];
const MEASURED_TYPE =
  /^(?:stop|shoulder|biking|sidewalk|border|restricted|parking|bidirectional|median|special[1-3]|roadworks|tram|rail|entry|exit|offramp|onramp)$/;

/** The parts of an OpenDRIVE file that decide whether it loads. */
export const OPENDRIVE = {
  name: 'OpenDRIVE',
  shape: shape({
    header: shape({ geoReference: 'text' }),
    road: shape({
      link: LINK,
      planView: shape({ geometry: shape(Object.fromEntries(CURVES.map((curve) => [curve, shape()]))) }),
      elevationProfile: shape({ elevation: shape() }),
      lanes: shape({ laneOffset: shape(), laneSection: shape({ left: SIDE, center: SIDE, right: SIDE }) }),
      objects: shape({ object: shape() }),
      signals: shape({
        signal: shape({ positionInertial: shape() }),
        signalReference: shape({ validity: shape() }),
      }),
    }),
    controller: shape({ control: shape() }),
    junction: shape({ connection: shape({ laneLink: shape() }), controller: shape() }),
  }),
};

export function readRoad(road: XmlElement, odd: OddId): RoadRecord {
  const [link, lanes] = [childOf(road, 'link'), childOf(road, 'lanes')];
  return [
    numberOf(road, 'length'),
    idOf(childOf(link, 'predecessor'), 'elementId', odd),
    idOf(childOf(link, 'successor'), 'elementId', odd),
    road.attributes.get('rule') === 'LHT' ? 1 : 0,
    [
      lowest(geometriesOf(road), 's') ?? NEVER,
      lowest(childrenOf(lanes, 'laneOffset'), 's') ?? 0,
      lowest(childrenOf(childOf(road, 'elevationProfile'), 'elevation'), 's') ?? 0,
    ],
    childrenOf(lanes, 'laneSection').map((section) => [
      numberOf(section, 's'),
      lanesOf(section).map((lane) => readLane(lane, odd)),
    ]),
  ];
}

/** A `geometry` counts only if its first child is a curve that CARLA knows, and that curve has points. */
export function geometriesOf(road: XmlElement): XmlElement[] {
  return childrenOf(childOf(road, 'planView'), 'geometry').filter(
    (geometry) => CURVES.includes(geometry.firstChild ?? '') && !isEmptyPoly3(geometry),
  );
}

/** CARLA works out the points of a `poly3` in steps, up to one step past its length. */
export function isEmptyPoly3(geometry: XmlElement): boolean {
  return geometry.firstChild === 'poly3' && numberOf(geometry, 'length') <= -POLY3_STEP;
}

export function readConnections(junction: XmlElement, odd: OddId): Connection[] {
  return childrenOf(junction, 'connection').map((connection) => ({
    id: idOf(connection, 'id', odd),
    incoming: idOf(connection, 'incomingRoad'),
    road: idOf(connection, 'connectingRoad', odd),
    laneLinks: connection.children.map((link) => [
      idOf(link, 'from', undefined, true),
      idOf(link, 'to', undefined, true),
    ]),
  }));
}

/** The id of a driving lane that has no width, as it is written. */
export function findLaneWithoutWidth(road: XmlElement): string | undefined {
  return childrenOf(childOf(road, 'lanes'), 'laneSection')
    .flatMap(lanesOf)
    .find(
      (lane) =>
        childOf(lane, 'width') === undefined &&
        useOf(lane) === LANE_USE.driving &&
        idOf(lane, 'id', undefined, true) !== 0,
    )
    ?.attributes.get('id');
}

/** A number that is written with a decimal comma. */
export function findCommaNumber({ name: element, attributes, children }: XmlElement): string | undefined {
  if (element === 'signals' || element === 'objects') return undefined;
  for (const [name, value] of attributes)
    if (value.includes(',') && MEASURES.includes(name)) return `${name}="${value}"`;
  for (const child of children) {
    const found = findCommaNumber(child);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** What is absent or no number reads as 0. CARLA's tests of `nan` come out as they do for a negative number. */
export function numberOf({ attributes }: XmlElement, name: string): number {
  const value = leadingNumber(attributes.get(name) ?? '') ?? 0;
  return Number.isNaN(value) ? -1 : Math.max(-NEVER, Math.min(value, NEVER));
}

export function idOf(element: XmlElement | undefined, name: string, odd?: OddId, isSigned = false): number {
  const written = element?.attributes.get(name) ?? '0';
  if (PLAIN_ID.test(written) && (isSigned || !written.startsWith('-'))) return Number(written);
  const id = leadingInteger(written, isSigned);
  if (id !== Number(written) || !/^\s*[+-]?\d+\s*$/.test(written)) odd?.(written);
  return id;
}

function lanesOf(section: XmlElement): XmlElement[] {
  return SIDES.flatMap((side) => childOf(section, side)?.children ?? []);
}

function readLane(lane: XmlElement, odd: OddId): LaneRecord {
  const link = childOf(lane, 'link');
  return [
    idOf(lane, 'id', odd, true),
    useOf(lane),
    idOf(childOf(link, 'predecessor'), 'id', odd, true),
    idOf(childOf(link, 'successor'), 'id', odd, true),
    lowest(childrenOf(lane, 'width'), 'sOffset') ?? 0,
  ];
}

function useOf({ attributes }: XmlElement): number {
  const type = attributes.get('type')?.toLowerCase() ?? '';
  if (type === 'driving') return LANE_USE.driving;
  return MEASURED_TYPE.test(type) ? LANE_USE.measured : LANE_USE.skipped;
}

function lowest(records: readonly XmlElement[], name: string): number | undefined {
  if (records.length === 0) return undefined;
  return records.reduce((least, record) => Math.min(least, numberOf(record, name)), NEVER);
}
