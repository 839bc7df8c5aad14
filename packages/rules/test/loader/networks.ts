import fc from 'fast-check';

const TYPES = ['driving', 'Driving', 'sidewalk', 'shoulder', 'parking', 'onRamp', 'tram', 'none', 'curb', ''];
const ODD_NUMBERS = [
  '',
  'x',
  '-1',
  '-0.0',
  '-1e-9',
  '1e-15',
  '1e-7',
  '0.001',
  '2,5',
  '5',
  '20',
  '300',
  'nan',
];
const ODD_IDS = [
  '',
  'x',
  '0',
  '1',
  '2',
  '-1',
  '-2',
  '3',
  '7',
  '100',
  '1.5',
  '0x2',
  ' 1',
  '&#49;',
  '4294967297',
];
const NAMES = ['Speed_30', 'speed_50kmh', 'Speed_STATIC_30', 'Stencil_STOP', 'Tree', 'SpeedBump', 'SPEED_x'];
const ODD_NAMES = [
  'Speed_Bump',
  'speed_',
  'Speed_30_STATIC',
  'Speed_Info',
  'Speed_1e999',
  'Speed_ -.5',
  'Stencil_X',
];
const ODD_ORIGINS = ['north', '', '+49', '"49"', '49N', '1e999', '=', 'nan'];

/**
 * Whole OpenDRIVE files: streets and junctions with random geometry, sections, lanes, signals and objects. The
 * generator knows none of the judge's rules. It plans a sound network, and then any value may come out wrong, and
 * any element may be lost, repeated or moved, at a rate that differs from file to file.
 */
export function roadNetworks(seed: number, count: number): string[] {
  const streams = fc.infiniteStream(fc.noBias(fc.nat(2 ** 30 - 1)), { noHistory: true });
  return fc
    .sample(streams, { seed, numRuns: count })
    .map((stream) => network(() => stream.next().value / 2 ** 30));
}

function network(random: () => number): string {
  const chance = (share) => random() < share;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const times = (choices, make) => Array.from({ length: pick(choices) }, (_, index) => make(index));
  const rate = pick([0, 0.002, 0.005, 0.01, 0.03]);
  const slip = (value, odd) => (chance(rate) ? pick(odd) : value);
  const [number, id] = [(value) => slip(value, ODD_NUMBERS), (value) => slip(value, ODD_IDS)];
  const tag = (name, attributes = {}, ...children) => {
    const written = Object.entries(attributes)
      .filter(([, value]) => value !== undefined && !chance(rate / 4))
      .map(([key, value]) => ` ${key}="${value}"`);
    const kept = children
      .flat(2)
      .filter(Boolean)
      .flatMap((child) => slip([child], [[], [child], [child, child]]));
    return `<${name}${written.join('')}>${(chance(rate) ? kept.reverse() : kept).join('')}</${name}>\n`;
  };
  const cubic = (a) => ({ a: number(a), b: number(0), c: number(pick([0, 0, 0.0001])), d: 0 });

  const firstId = pick([0, 1, 1, 10]);
  const rule = pick([undefined, undefined, 'RHT', 'LHT']);
  const sides = { left: pick([0, 1, 1, 2, 3]), right: pick([0, 1, 1, 2, 3]) };
  const roads = times([1, 2, 2, 3, 4, 6], (index) => ({
    id: firstId + index,
    length: pick([50, 12.5, 0.3 + random() * 80, 260 + random() * 20]),
    isConnecting: index % 2 === 1 && chance(0.5),
  }));
  const signalIds = [];

  const lane = (laneId, isLinked) =>
    tag(
      'lane',
      { id: id(laneId), type: laneId === 0 ? slip('none', TYPES) : chance(0.6) ? 'driving' : pick(TYPES) },
      laneId !== 0 &&
        tag(
          'link',
          {},
          ['predecessor', 'successor'].map(
            (end) => isLinked[end] && chance(0.85) && tag(end, { id: id(laneId) }),
          ),
        ),
      laneId !== 0 &&
        times([1, 1, 2], (index) => tag('width', { sOffset: number(index * 0.1), ...cubic(3.5) })),
      chance(0.3) && tag('roadMark', { sOffset: number(0), type: 'solid', width: number(0.15) }),
    );

  const section = (s, isLinked) => {
    const side = (name, sign) =>
      tag(
        name,
        {},
        times([slip(sides[name], [0, 1, 2, 4])], (index) => lane(sign * (index + 1), isLinked)),
      );
    return tag(
      'laneSection',
      { s: number(s) },
      side('left', 1),
      tag('center', {}, lane(0, {})),
      side('right', -1),
    );
  };

  const curve = () =>
    pick([
      () => tag('line'),
      () => tag('line'),
      () => tag('arc', { curvature: number(0.01) }),
      () => tag('spiral', { curvStart: number(0), curvEnd: number(0.02) }),
      () => tag('poly3', { a: 0, b: 0, c: number(0.001), d: 0 }),
      () => tag('paramPoly3', { aU: 0, bU: number(1), aV: 0, cV: number(0.001), pRange: 'arcLength' }),
    ])();

  const road = ({ id: roadId, length, isConnecting }, index) => {
    const ends = { predecessor: roads[index - 1], successor: roads[index + 1] };
    const starts = (choices) =>
      times(choices, (at) => (at === 0 ? 0 : random() * length)).sort((a, b) => a - b);
    const place = () => ({ s: number(pick([0, random() * length, length])), t: number(pick([-6, -1, 6])) });
    const validity = () => chance(0.4) && tag('validity', { fromLane: id(pick([0, -1])), toLane: id(0) });
    const newSignal = () => id(signalIds[signalIds.push(signalIds.length + 500) - 1]);
    const [geometries, sections] = [starts([1, 1, 2, 3]), starts([1, 1, 2, 3])];
    return tag(
      'road',
      {
        id: id(roadId),
        length: number(length),
        junction: isConnecting ? 100 + roadId : -1,
        rule: slip(rule, ['LHT', 'RHT', 'lht']),
      },
      tag(
        'link',
        {},
        Object.entries(ends).map(
          ([end, other]) =>
            other && tag(end, { elementId: id(other.isConnecting ? 100 + other.id : other.id) }),
        ),
      ),
      tag(
        'planView',
        {},
        geometries.map((s, at) =>
          tag(
            'geometry',
            {
              s: number(s),
              x: number(index * 60 + s),
              y: number(0),
              hdg: number(0),
              length: number((geometries[at + 1] ?? length) - s),
            },
            curve(),
          ),
        ),
      ),
      tag(
        'elevationProfile',
        {},
        starts([0, 1, 2]).map((s) => tag('elevation', { s: number(s), ...cubic(1) })),
      ),
      tag(
        'lanes',
        {},
        starts([0, 1, 2]).map((s) => tag('laneOffset', { s: number(s), ...cubic(0) })),
        sections.map((s, at) =>
          section(s, {
            predecessor: at > 0 || ends.predecessor,
            successor: at < sections.length - 1 || ends.successor,
          }),
        ),
      ),
      tag(
        'objects',
        {},
        times([0, 0, 1, 2], (at) =>
          tag('object', {
            id: id(900 + roadId * 10 + at),
            name: chance(rate * 5) ? pick(ODD_NAMES) : pick(NAMES),
            type: pick(['pole', 'pole', 'crosswalk']),
            ...place(),
          }),
        ),
      ),
      tag(
        'signals',
        {},
        times([0, 0, 1, 2], () =>
          tag(
            'signal',
            { id: newSignal(), type: pick([1000001, 206]), orientation: pick(['+', '-']), ...place() },
            validity(),
            chance(0.2) && tag('positionInertial', { x: number(1), y: 2, z: 0 }),
          ),
        ),
        signalIds.length > 0 &&
          chance(0.3) &&
          tag('signalReference', { id: id(pick(signalIds)), ...place() }, validity()),
      ),
    );
  };

  const junction = ({ id: roadId }) =>
    tag(
      'junction',
      { id: id(100 + roadId) },
      tag(
        'connection',
        { id: id(0), incomingRoad: id(roadId - 1), connectingRoad: id(roadId) },
        times([sides.right], (index) => tag('laneLink', { from: id(-index - 1), to: id(-index - 1) })),
      ),
      chance(0.5) && tag('controller', { id: id(700) }),
    );

  const origin = () => (chance(rate * 2) ? pick(ODD_ORIGINS) : 49);
  return tag(
    'OpenDRIVE',
    {},
    tag(
      'header',
      { revMajor: 1, revMinor: 4 },
      tag('geoReference', {}, `<![CDATA[+proj=tmerc +lat_0=${origin()} +lon_0=${origin()}]]>`),
    ),
    roads.map(road),
    signalIds.length > 0 &&
      tag('controller', { id: id(700) }, tag('control', { signalId: id(pick(signalIds)) })),
    roads.filter(({ isConnecting }) => isConnecting).map(junction),
  );
}
