import {
  readPieces,
  unlessPlaceholder,
  type FileVerdict,
  type PieceReader,
  type Pieces,
} from '../map-file.js';

/** What a `Nav/<map>.bin` holds. It never fails, as a map works without pedestrians; only `pass` is usable. */
export interface MeshData extends FileVerdict {
  /** How many polygons pedestrians can start on. */
  sidewalks: number;
}

/** Yields how many bytes it needs next. */
type Parsing = Generator<number, MeshData, Buffer>;

const FILE_HEADER = 40;
const TILE_HEADER = 100;
const VERTEX = 12;
const POLYGON = 32;
const SIDEWALK = 1;
// A tile has at most 65,535 vertices, which keeps real ones far below this.
const MAX_TILE = 64 * 1024 * 1024;
const BUILD_AGAIN = 'Build it again with RecastBuilder.';

/** Judges a Detour tile set, holding one tile at a time. */
export function readMesh(pieces: Pieces): Promise<MeshData> {
  return readPieces(createMeshReader(), pieces);
}

/** {@link readMesh}, for a caller that pushes the pieces. */
export function createMeshReader(): PieceReader<MeshData> {
  return unlessPlaceholder(() => feed(parseMesh()), unusable);
}

function* parseMesh(): Parsing {
  const start = yield 8;
  if (start.toString('latin1', 0, 4) !== 'TESM') return unusable('is not a navigation mesh');
  if (start.readUInt32LE(4) !== 1) return unusable(`is a mesh of version ${start.readUInt32LE(4)}, not 1`);
  const tiles = (yield FILE_HEADER - 8).readInt32LE(0);
  let sidewalks = 0;
  for (let number = 1; number <= tiles; number++) {
    const entry = yield 8;
    const size = entry.readUInt32LE(4);
    // CARLA takes an empty entry for the end.
    if (entry.readUInt32LE(0) === 0 || size === 0) break;
    const count = size < TILE_HEADER || size > MAX_TILE ? undefined : countSidewalks(yield size);
    if (count === undefined) return unusable(`is damaged in tile ${number} of ${tiles}`);
    sidewalks += count;
  }
  return sidewalks > 0
    ? { status: 'pass', sidewalks }
    : unusable(
        'has no sidewalk for pedestrians to start on',
        `Name the map's sidewalk meshes Road_Sidewalk. ${BUILD_AGAIN}`,
      );
}

function countSidewalks(tile: Buffer): number | undefined {
  const start = TILE_HEADER + tile.readUInt32LE(28) * VERTEX;
  const end = start + tile.readUInt32LE(24) * POLYGON;
  if (tile.toString('latin1', 0, 4) !== 'VAND' || tile.readUInt32LE(4) !== 7 || end > tile.length)
    return undefined;
  let count = 0;
  for (let last = start + POLYGON - 1; last < end; last += POLYGON)
    if ((tile.readUInt8(last) & 0x3f) === SIDEWALK) count++;
  return count;
}

function feed(parsing: Parsing): PieceReader<MeshData> {
  let step = parsing.next();
  let [wanted, filled] = [Buffer.alloc(step.done ? 0 : step.value), 0];
  return {
    write(piece) {
      for (let rest = piece; !step.done && rest.length > 0;) {
        const part = rest.subarray(0, wanted.length - filled);
        wanted.set(part, filled);
        filled += part.length;
        rest = rest.subarray(part.length);
        if (filled < wanted.length) break;
        step = parsing.next(wanted);
        [wanted, filled] = [Buffer.alloc(step.done ? 0 : step.value), 0];
      }
      return !step.done;
    },
    end: () => (step.done ? step.value : unusable('is cut short')),
  };
}

function unusable(problem: string, fix = BUILD_AGAIN): MeshData {
  return { status: 'warn', problem, fix, sidewalks: 0 };
}
