import {
  readPieces,
  unlessPlaceholder,
  type FileVerdict,
  type PieceReader,
  type Pieces,
} from '../map-file.js';
import { textDecoderFor } from '../text.js';
import { OPENDRIVE } from './elements.js';
import { RoadNetwork } from './network.js';
import { XmlStream } from './xml.js';

/** What CARLA's loader would make of an OpenDRIVE file. A map has roads unless the status is `fail`. */
export interface RoadData extends FileVerdict {
  roads: number;
  junctions: number;
  /** Of all roads, in metres. */
  length: number;
}

const NO_ROADS = { roads: 0, junctions: 0, length: 0 };
const EXPORT_AGAIN = 'Correct it, or export it again.';

/** Judges an `.xodr`, without holding it in memory. */
export function readRoads(pieces: Pieces): Promise<RoadData> {
  return readPieces(createRoadReader(), pieces);
}

/** {@link readRoads}, for a caller that pushes the pieces. */
export function createRoadReader(): PieceReader<RoadData> {
  return unlessPlaceholder(readXml, refuse);
}

function readXml(head: Uint8Array): PieceReader<RoadData> {
  // The server hands the loader text, which it has converted by the byte order mark.
  const decoder = textDecoderFor(head);
  const network = new RoadNetwork();
  const xml = new XmlStream(OPENDRIVE, (element) => {
    network.add(element);
  });
  let hasEnded = false;
  return {
    write(piece) {
      if (hasEnded) return false;
      // It is a C string, which ends at its first zero.
      const [text = '', rest] = decoder.decode(piece, { stream: true }).split('\0', 2);
      xml.write(text);
      hasEnded = rest !== undefined || xml.fault !== undefined;
      return !hasEnded;
    },
    end() {
      xml.end();
      const { fault, firstRoot, hasRoot } = xml;
      if (fault?.isPastLimit)
        return { ...NO_ROADS, status: 'skip', problem: `was not read past ${fault.message}` };
      if (firstRoot === undefined) return refuse('is not XML', EXPORT_AGAIN);
      if (!hasRoot) return refuse(`is not OpenDRIVE: its root is <${firstRoot.slice(0, 40)}>`, EXPORT_AGAIN);
      if (fault !== undefined) return refuse(`is broken XML at ${fault.message}`, EXPORT_AGAIN);
      const { roads, junctions, length } = network;
      return { ...network.verdict(), roads, junctions, length };
    },
  };
}

function refuse(problem: string, fix: string): RoadData {
  return { ...NO_ROADS, status: 'fail', problem, fix };
}
