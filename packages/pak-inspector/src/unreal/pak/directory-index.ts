import { ByteReader } from '../../io/byte-reader.js';
import { withinLimit } from '../../io/limits.js';
import { PakVersion } from './version.js';

/** Takes a file's folder, with its trailing slash, its name and the location of its record. */
export type FileVisitor = (folder: string, name: string, location: number) => void;

const FLAT_MAGIC = 0x50464451;

/** Walks a directory index, in the nested form or the flat one of version 13. */
export function walkDirectoryIndex(reader: ByteReader, layout: number, visit: FileVisitor): void {
  const isFlat =
    layout >= PakVersion.FlatDirectoryIndex &&
    reader.remaining >= 4 &&
    reader.buffer.readUInt32LE(reader.position) === FLAT_MAGIC;
  if (isFlat) {
    walkFlat(reader, visit);
    return;
  }

  for (let folders = reader.count(8); folders > 0; folders--) {
    const folder = relativeFolder(reader.string());
    for (let files = reader.count(8); files > 0; files--) {
      const name = layout >= PakVersion.Utf8Names ? reader.text(reader.i32(), 'utf8') : reader.string();
      visit(folder, name, reader.i32());
    }
  }
}

function walkFlat(reader: ByteReader, visit: FileVisitor): void {
  reader.skip(4);
  const [folderCount, fileCount, restartInterval] = [reader.u32(), reader.u32(), reader.u32()];
  const [folderBytes, nameBytes, hashCount] = [reader.u32(), reader.u32(), reader.u32()];
  if (restartInterval === 0) throw reader.fault('has a restart interval of 0');
  const section = (size: number): ByteReader => new ByteReader(reader.bytes(size), 'its directory index');
  reader.skip(4 + 12 * hashCount + 4 * (Math.ceil(folderCount / restartInterval) + 1));
  const firstFiles = section(4 * (folderCount + 1));
  const nameOffsets = section(4 * (fileCount + 1));
  const locations = section(4 * fileCount);
  const folders = section(folderBytes);
  const names = section(nameBytes);

  let file = firstFiles.u32();
  names.skip(nameOffsets.u32());
  let previous = Buffer.alloc(0);
  for (let left = folderCount; left > 0; left--) {
    previous = Buffer.concat([previous.subarray(0, folders.u32()), folders.list(1)]);
    const folder = relativeFolder(previous.toString());
    for (const end = firstFiles.u32(); file < end; file++) {
      visit(folder, names.text(nameOffsets.u32() - names.position, 'utf8'), locations.i32());
    }
  }
}

function relativeFolder(written: string): string {
  withinLimit(written.length, 'characters in a path');
  const folder = written.replace(/^\//, '');
  return folder === '' || folder.endsWith('/') ? folder : `${folder}/`;
}
