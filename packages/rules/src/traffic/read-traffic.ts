import {
  readPieces,
  unlessPlaceholder,
  type FileVerdict,
  type PieceReader,
  type Pieces,
} from '../map-file.js';
import type { KnownCarla } from '../roads/loaders.js';
import { layoutOf, type RoadData } from '../roads/read-roads.js';
import { laneAt, type Roads } from '../roads/road.js';
import { createCacheParser, MAX_CACHE_SIZE, type ParsedCache, type Places } from './parse-cache.js';

/** What a `TM/<map>.bin` holds, whatever its roads. It never fails, as a map works without it. */
export interface TrafficData extends FileVerdict {
  waypoints: number;
  /** Whether it has the layout of CARLA 0.9.12, which no other version reads. */
  isOldLayout: boolean;
}

const COOK_AGAIN =
  'Delete it, or make it again with carla.Map(name, xodr).cook_in_memory_map(path). ' +
  'Delete the copy under ~/carlaCache on each client too.';
const CRASHES = 'which can crash Traffic Manager';

// Kept beside the results, so that those stay plain data.
const placesOf = new WeakMap<TrafficData, Places>();

/** Reads a Traffic Manager cache. {@link judgeTraffic} then compares it with its roads. */
export function readTraffic(pieces: Pieces): Promise<TrafficData> {
  return readPieces(createTrafficReader(), pieces);
}

/** {@link readTraffic}, for a caller that pushes the pieces. */
export function createTrafficReader(): PieceReader<TrafficData> {
  return unlessPlaceholder(readEitherLayout, unusable);
}

/**
 * Whether a CARLA can use this cache with these roads. Both must be the very objects that the readers returned.
 *
 * @param roads undefined if they are absent or were not read, which leaves only the cache's own faults
 */
export function judgeTraffic(
  data: TrafficData,
  roads: RoadData | undefined,
  { version }: KnownCarla,
): FileVerdict {
  const places = placesOf.get(data);
  if (places === undefined) return data;
  if (data.isOldLayout !== (version === '0.9.12'))
    return unusable(
      `has the layout of CARLA ${data.isOldLayout ? '' : 'after '}0.9.12, which other versions cannot read`,
    );
  const layout = roads && layoutOf(roads);
  const stray = layout && findStrayWaypoint(places, layout);
  return stray === undefined
    ? { status: 'pass' }
    : unusable(`was made for other roads, ${CRASHES}: ${stray}`);
}

function readEitherLayout(): PieceReader<TrafficData> {
  const [current, old] = [createCacheParser(false), createCacheParser(true)];
  return {
    write: (piece) => [current.write(piece), old.write(piece)].includes(true),
    end() {
      const data = describe(current.end(), false);
      if (data.status !== 'warn') return data;
      const guess = old.end();
      const fits = guess.outcome === 'whole' && guess.extraBytes === 0 && !guess.hasBrokenLink;
      return fits ? describe(guess, true) : data;
    },
  };
}

function describe(cache: ParsedCache, isOldLayout: boolean): TrafficData {
  if (cache.outcome !== 'whole') {
    if (cache.outcome === 'cut') return unusable(`is cut short or is no traffic cache, ${CRASHES}`);
    return {
      ...unusable(
        `was not read past ${MAX_CACHE_SIZE / 2 ** 20} MiB`,
        'Start Traffic Manager on the map to test it.',
      ),
      status: 'skip',
    };
  }
  if (cache.places.length === 0) return unusable(`holds no waypoint, ${CRASHES}`);
  if (cache.hasBrokenLink) return unusable(`links to a waypoint that it lacks, ${CRASHES}`);
  const data: TrafficData = { status: 'pass', waypoints: cache.places.length / 3, isOldLayout };
  placesOf.set(data, cache.places);
  return data;
}

function findStrayWaypoint(places: Places, roads: Roads): string | undefined {
  const distances = new Float32Array(places.buffer);
  // Road by road, so that each road is unpacked once.
  const starts = Uint32Array.from({ length: places.length / 3 }, (_, index) => 3 * index);
  for (const at of starts.sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0))) {
    const [id, lane, s] = [places[at] ?? 0, (places[at + 1] ?? 0) | 0, distances[at + 2] ?? 0];
    const road = roads.get(id);
    if (road === undefined) return `there is no road ${id}`;
    const where = (): string => `s=${Number(s.toPrecision(7))}`;
    if (!(s >= 0 && s < road.length)) return `road ${id} is ${road.length} m long, and has no ${where()}`;
    if (laneAt(road, lane, s) === undefined) return `road ${id} has no lane ${lane} at ${where()}`;
  }
  return undefined;
}

function unusable(problem: string, fix = COOK_AGAIN): TrafficData {
  return { status: 'warn', problem, fix, waypoints: 0, isOldLayout: false };
}
