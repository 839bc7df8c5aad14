import { childOf, childrenOf, type Shape, type XmlElement } from './xml.js';

/** A lane of one section, as CARLA reads it. */
export interface Lane {
  id: number;
  type: string;
  /** Where its section starts. */
  s: number;
  /** Whether it is driven towards the road's end. */
  isForward: boolean;
  /** The lane that it leads to in its direction of travel, which is the only link that CARLA follows. */
  next: number;
  hasWidth: boolean;
}

export interface Road {
  id: number;
  length: number;
  /** Ids of a road or a junction. */
  predecessor: number | undefined;
  successor: number | undefined;
  hasGeometry: boolean;
  lanes: Lane[];
  /** A number that is written with a decimal comma. */
  commaNumber: string | undefined;
}

export interface Junction {
  id: number;
  connections: { id: number; road: number }[];
}

/** Hears of an id that is not written as a whole number of its range. */
export type OddId = (written: string) => void;

function shape(children: Record<string, Shape> = {}): Shape {
  return new Map(Object.entries(children));
}

const LINK = shape({ predecessor: shape(), successor: shape() });
const SIDE = shape({ lane: shape({ link: LINK, width: shape() }) });
const CURVES = ['line', 'arc', 'spiral', 'poly3', 'paramPoly3'];
const SIDES = ['left', 'center', 'right'];
const MEASURES = ['length', 's', 'x', 'y', 'hdg', 'a', 'b', 'c', 'd'];

/** The parts of an OpenDRIVE file that decide whether it loads. */
export const OPENDRIVE = {
  name: 'OpenDRIVE',
  shape: shape({
    header: shape({ geoReference: 'text' }),
    road: shape({
      link: LINK,
      planView: shape({ geometry: shape() }),
      lanes: shape({ laneSection: shape({ left: SIDE, center: SIDE, right: SIDE }) }),
      signals: shape({ signal: shape(), signalReference: shape({ validity: shape() }) }),
    }),
    controller: shape({ control: shape() }),
    junction: shape({ connection: shape(), controller: shape() }),
  }),
};

export function readRoad(road: XmlElement, odd: OddId): Road {
  const link = childOf(road, 'link');
  const linked = (end: string): number | undefined => {
    const element = childOf(link, end);
    return element && idOf(element, 'elementId', odd);
  };
  const isLeftHand = road.attributes.get('rule') === 'LHT';
  const geometries = childrenOf(childOf(road, 'planView'), 'geometry');
  return {
    id: idOf(road, 'id', odd),
    length: numberOf(road, 'length'),
    predecessor: linked('predecessor'),
    successor: linked('successor'),
    hasGeometry: geometries.some(({ firstChild }) => CURVES.includes(firstChild ?? '')),
    lanes: childrenOf(childOf(road, 'lanes'), 'laneSection').flatMap((section) =>
      readLanes(section, isLeftHand, odd),
    ),
    commaNumber: findCommaNumber(road),
  };
}

export function readJunction(junction: XmlElement, odd: OddId): Junction {
  return {
    id: idOf(junction, 'id', odd),
    connections: childrenOf(junction, 'connection').map((connection) => ({
      id: idOf(connection, 'id', odd),
      road: idOf(connection, 'connectingRoad', odd),
    })),
  };
}

/** The `+lat_0=…` or `+lon_0=…` of a header that does not start with a number. */
export function findBadOrigin(header: XmlElement): string | undefined {
  return childOf(header, 'geoReference')
    ?.text.split(' ')
    .find((word) => /^\+l(?:at|on)_0=(?!\s*[+-]?(?:\.?\d|[iI][nN][fF]|[nN][aA][nN]))[^=&]*$/.test(word));
}

function readLanes(section: XmlElement, isLeftHand: boolean, odd: OddId): Lane[] {
  const s = numberOf(section, 's');
  const lanes = new Map<number, Lane>();
  for (const lane of SIDES.flatMap((side) => childrenOf(childOf(section, side), 'lane'))) {
    const id = idOf(lane, 'id', odd, true);
    const isForward = isLeftHand ? id >= 0 : id <= 0;
    const next = childOf(childOf(lane, 'link'), isForward ? 'successor' : 'predecessor');
    lanes.set(id, {
      id,
      type: lane.attributes.get('type')?.toLowerCase() ?? '',
      s,
      isForward,
      next: next === undefined ? 0 : idOf(next, 'id', odd, true),
      hasWidth: childOf(lane, 'width') !== undefined,
    });
  }
  return [...lanes.values()];
}

/** What is absent or no number reads as 0. */
function numberOf({ attributes }: XmlElement, name: string): number {
  const value = Number.parseFloat(attributes.get(name) ?? '');
  return Number.isFinite(value) ? value : 0;
}

function idOf({ attributes }: XmlElement, name: string, odd: OddId, isSigned = false): number {
  const written = attributes.get(name) ?? '0';
  const id = Number(written);
  if (/^\s*[+-]?\d+\s*$/.test(written) && (isSigned || id >= 0) && Math.abs(id) < 2 ** 32) return id;
  odd(written);
  return 0;
}

function findCommaNumber({ name: element, attributes, children }: XmlElement): string | undefined {
  if (element === 'signals') return undefined;
  for (const [name, value] of attributes)
    if (value.includes(',') && MEASURES.includes(name)) return `${name}="${value}"`;
  for (const child of children) {
    const found = findCommaNumber(child);
    if (found !== undefined) return found;
  }
  return undefined;
}
