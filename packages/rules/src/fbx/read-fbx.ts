import { placeholderFault, type FileVerdict } from '../map-file.js';
import { walkAscii } from './ascii.js';
import { BINARY_MAGIC, walkBinary } from './binary.js';
import { MAX_DEPTH, type RecordFault, type SeekableFile } from './records.js';
import { SceneBuilder, type FbxScene } from './scene.js';

/** Whether the editor can import an FBX, and what it holds. The scene is empty unless the file passes. */
export interface FbxData extends FileVerdict, FbxScene {}

const HEAD_SIZE = 4096;
const EXPORT_AGAIN = 'Export it again as FBX.';

const FAULTS: Record<RecordFault, [problem: string, fix: string]> = {
  cut: ['is cut short', 'Copy or export it again, and check that the disk has room.'],
  damaged: ['is damaged: its records do not fit into each other', EXPORT_AGAIN],
  tooDeep: [`is damaged: its records are nested more than ${MAX_DEPTH} deep`, EXPORT_AGAIN],
};

/** Judges a binary or ASCII `.fbx`. It keeps only names, so its memory does not grow with the geometry. */
export async function readFbx(file: SeekableFile): Promise<FbxData> {
  const head = Buffer.from(await file.read(0, HEAD_SIZE));
  const placeholder = placeholderFault(head);
  if (placeholder !== undefined) return withoutScene('fail', ...placeholder);
  const text = head.toString('latin1');
  const isBinary = text.startsWith(BINARY_MAGIC);
  if (!isBinary && !/^; FBX \d|FBXHeaderExtension\s*:/.test(text))
    return withoutScene('fail', 'is not an FBX file', `${EXPORT_AGAIN} Renaming a file does not convert it.`);

  const builder = new SceneBuilder();
  const fault = await (isBinary ? walkBinary : walkAscii)(file, builder);
  if (fault !== undefined) return withoutScene('fail', ...FAULTS[fault]);
  if (builder.isPastLimit)
    return withoutScene('skip', 'has too many objects to be read', 'Export the map in tiles.');
  if (!builder.has.objects && (isBinary ? head.readUInt32LE(23) < 6000 : /^; FBX [1-5]\./.test(text)))
    return withoutScene('skip', 'is older than FBX 6, and was not read', 'Export it as FBX 2011 or later.');
  // An ASCII file has no end mark, so a cut between two sections shows only in what is missing.
  if (!isBinary && !builder.has.connections) return withoutScene('fail', ...FAULTS.cut);
  const scene = builder.scene();
  return scene.meshes.length > 0
    ? { status: 'pass', ...scene }
    : withoutScene('fail', 'holds no mesh', 'Export it again, with its meshes selected.');
}

function withoutScene(status: 'fail' | 'skip', problem: string, fix: string): FbxData {
  return { status, problem, fix, meshes: [], textures: [], isRigged: false };
}
