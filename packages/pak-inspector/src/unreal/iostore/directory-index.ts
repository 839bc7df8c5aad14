import { ByteReader } from '../../io/byte-reader.js';
import { withinLimit } from '../../io/limits.js';
import { u32 } from '../../io/numbers.js';
import { mountedPath, type ContainerEntry } from '../container.js';
import type { Toc } from './toc.js';

const NONE = 0xffffffff;

/** Lists the named chunks of a decrypted directory index. An entry's id is its chunk's number. */
export function readDirectoryIndex(bytes: Buffer, toc: Toc): ContainerEntry[] {
  const reader = new ByteReader(bytes, 'its directory index');
  const mountPoint = reader.string();
  const [folders, files] = [reader.list(16), reader.list(12)];
  const strings = reader.items(4, () => reader.string());
  withinLimit(files.length / 12, 'entries');

  const name = (index: number): string => {
    const text = strings[index];
    if (text === undefined) throw reader.fault(`has no name ${index}`);
    return text;
  };
  /** Gives each row's offset once, so that links cannot loop. */
  const rowsOf = (table: Buffer, rowSize: number): ((row: number) => number) => {
    const seen = new Uint8Array(table.length / rowSize);
    return (row) => {
      if (seen[row] === undefined) throw reader.fault(`links to row ${row} of ${seen.length}`);
      if (seen[row] === 1) throw reader.fault('has links that loop');
      seen[row] = 1;
      return row * rowSize;
    };
  };
  const [folderAt, fileAt] = [rowsOf(folders, 16), rowsOf(files, 12)];

  const entries: ContainerEntry[] = [];
  const pending = folders.length === 0 ? [] : [{ row: 0, parent: mountedPath(mountPoint, '') }];
  for (const { row, parent } of pending) {
    const at = folderAt(row);
    const [folderName, child] = [u32(folders, at), u32(folders, at + 4)];
    const sibling = u32(folders, at + 8);
    const folder = folderName === NONE ? parent : mountedPath(parent, `${name(folderName)}/`);
    withinLimit(folder.length, 'characters in a path');
    if (child !== NONE) pending.push({ row: child, parent: folder });
    if (sibling !== NONE) pending.push({ row: sibling, parent });

    for (let file = u32(folders, at + 12); file !== NONE;) {
      const offset = fileAt(file);
      const path = folder + name(u32(files, offset));
      const id = u32(files, offset + 8);
      if (id >= toc.header.chunkCount) throw reader.fault(`names chunk ${id} of ${toc.header.chunkCount}`);
      withinLimit(path.length, 'characters in a path');
      entries.push({ path, size: toc.size(id), id });
      file = u32(files, offset + 4);
    }
  }
  return entries;
}
