import { StreamDecoder } from '@carla/kit';
import {
  readPieces,
  unlessPlaceholder,
  type FileVerdict,
  type PieceReader,
  type Pieces,
} from '../map-file.js';
import { OPENDRIVE } from './elements.js';
import { possibleLoaders, ROAD_LOADERS, verdictOfAll, type KnownCarla, type RoadLoader } from './loaders.js';
import { RoadNetwork } from './network.js';
import type { Roads } from './road.js';
import { XmlStream } from './xml.js';

/**
 * What CARLA's loader would make of an OpenDRIVE file. The status is `fail` if every version of CARLA rejects it;
 * {@link roadsFor} gives the verdict of one version.
 */
export interface RoadData extends FileVerdict {
  roads: number;
  junctions: number;
  /** Of all roads, in metres. */
  length: number;
  /** A road with a geometry of no length. Release builds accept that, and builds with assertions abort. */
  roadWithEmptyGeometry?: number;
  /** Present only when the versions of CARLA disagree about the file. */
  byLoader?: Record<RoadLoader, FileVerdict>;
}

// Kept beside the results, so that those stay plain data.
const layouts = new WeakMap<RoadData, Roads>();

const NO_ROADS = { roads: 0, junctions: 0, length: 0 };
const SPLIT_IT = 'Split that element into smaller ones, or load the map in CARLA to test it.';
const EXPORT_AGAIN = 'Correct it, or export it again.';

/** Judges an `.xodr`, without holding it in memory. */
export function readRoads(pieces: Pieces): Promise<RoadData> {
  return readPieces(createRoadReader(), pieces);
}

/** {@link readRoads}, for a caller that pushes the pieces. */
export function createRoadReader(): PieceReader<RoadData> {
  return unlessPlaceholder(readXml, refuse);
}

/** Narrows a verdict to the versions of CARLA that may read the file. */
export function roadsFor(data: RoadData, carla: KnownCarla): RoadData {
  const { roads, junctions, length, byLoader } = data;
  if (byLoader === undefined) return data;
  return { ...verdictOfAll(byLoader, possibleLoaders(carla)), roads, junctions, length };
}

/** The roads and lanes behind a result of the reader. Undefined if the file is not well-formed OpenDRIVE. */
export function layoutOf(data: RoadData): Roads | undefined {
  return layouts.get(data);
}

function readXml(): PieceReader<RoadData> {
  // The server hands the loader text, which it has converted by the byte order mark.
  const decoder = new StreamDecoder();
  const network = new RoadNetwork();
  const xml = new XmlStream(OPENDRIVE, (element) => {
    network.add(element);
  });
  let hasEnded = false;
  return {
    write(piece) {
      if (hasEnded) return false;
      // It is a C string, which ends at its first zero.
      const [text = '', rest] = decoder.write(piece).split('\0', 2);
      xml.write(text);
      hasEnded = rest !== undefined || xml.fault !== undefined;
      return !hasEnded;
    },
    end() {
      xml.end();
      const { fault, firstRoot, hasRoot } = xml;
      if (fault?.isPastLimit)
        return { ...NO_ROADS, status: 'skip', problem: `was not read past ${fault.message}`, fix: SPLIT_IT };
      if (firstRoot === undefined) return refuse('is not XML', EXPORT_AGAIN);
      if (!hasRoot) return refuse(`is not OpenDRIVE: its root is <${firstRoot.slice(0, 40)}>`, EXPORT_AGAIN);
      if (fault !== undefined) return refuse(`is broken XML at ${fault.message}`, EXPORT_AGAIN);
      return summarize(network);
    },
  };
}

function summarize(network: RoadNetwork): RoadData {
  const byLoader = network.verdicts();
  const isAgreed = new Set(Object.values(byLoader).map(({ status }) => status)).size === 1;
  const data = {
    ...verdictOfAll(byLoader, ROAD_LOADERS),
    roads: network.roadCount,
    junctions: network.junctions.size,
    length: network.length,
    ...(network.roadWithEmptyGeometry !== undefined && {
      roadWithEmptyGeometry: network.roadWithEmptyGeometry,
    }),
    ...(!isAgreed && { byLoader }),
  };
  layouts.set(data, network.roads);
  return data;
}

function refuse(problem: string, fix: string): RoadData {
  return { ...NO_ROADS, status: 'fail', problem, fix };
}
