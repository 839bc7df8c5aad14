import { ByteReader } from '../../io/byte-reader.js';
import { withinLimit } from '../../io/limits.js';
import { u32 } from '../../io/numbers.js';
import { createEntry, mountedPath, type ContainerEntry } from '../container.js';
import type { Toc } from './toc.js';

const NONE = 0xffffffff;
// From this many files on, their paths are most of the memory that a job takes.
const HUGE = 250_000;

/** Lists the named chunks of a decrypted directory index. An entry's id is its chunk's number. */
export function readDirectoryIndex(bytes: Buffer, toc: Toc): ContainerEntry[] {
  const reader = new ByteReader(bytes, 'its directory index');
  const mountPoint = reader.string();
  const [folders, files] = [reader.list(16), reader.list(12)];
  const names = new NameTable(reader);
  const isHuge = withinLimit(files.length / 12, 'entries') > HUGE;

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
    const folder = folderName === NONE ? parent : mountedPath(parent, `${names.get(folderName)}/`);
    withinLimit(folder.length, 'characters in a path');
    const place = { names, folder };
    if (child !== NONE) pending.push({ row: child, parent: folder });
    if (sibling !== NONE) pending.push({ row: sibling, parent });

    for (let file = u32(folders, at + 12); file !== NONE;) {
      const offset = fileAt(file);
      const name = u32(files, offset);
      const path = names.under(folder, name);
      const id = u32(files, offset + 8);
      if (id >= toc.header.chunkCount) throw reader.fault(`names chunk ${id} of ${toc.header.chunkCount}`);
      withinLimit(path.length, 'characters in a path');
      entries.push(
        isHuge ? new LazyEntry(place, name, toc.size(id), id) : createEntry(path, toc.size(id), id),
      );
      file = u32(files, offset + 4);
    }
  }
  return entries;
}

/** An entry that spells out its path each time it is asked. Its last two fields are as in `createEntry`. */
class LazyEntry implements ContainerEntry {
  constructor(
    private readonly place: { names: NameTable; folder: string },
    private readonly name: number,
    readonly size: number,
    readonly id: number,
    readonly mount?: unknown,
    readonly container?: unknown,
  ) {}

  get path(): string {
    return this.place.names.under(this.place.folder, this.name);
  }
}

/** The index's strings, left in its bytes. A string for each name and another for its path would double a listing's memory. */
class NameTable {
  private readonly starts: Uint32Array;
  private readonly scratch = Buffer.allocUnsafe(8192);
  private folder = { text: '', fits: true };

  constructor(private readonly reader: ByteReader) {
    this.starts = new Uint32Array(reader.count(4));
    for (let index = 0; index < this.starts.length; index++) {
      this.starts[index] = reader.position;
      const length = reader.i32();
      reader.skip(length < 0 ? -2 * length : length);
    }
  }

  get(index: number): string {
    const start = this.starts[index];
    if (start === undefined) throw this.reader.fault(`has no name ${index}`);
    this.reader.position = start;
    return this.reader.string();
  }

  /** `folder` and a name as one string, which is made in one piece when both are of one-byte characters. */
  under(folder: string, index: number): string {
    const { scratch } = this;
    if (folder !== this.folder.text) {
      this.folder = { text: folder, fits: !/[\u0100-\uffff]/.test(folder) };
      scratch.write(folder, 'latin1');
    }
    const { buffer } = this.reader;
    const start = (this.starts[index] ?? buffer.length) + 4;
    const length = (u32(buffer, start - 4) | 0) - 1;
    const isPlain = length >= 0 && folder.length + length <= scratch.length && buffer[start + length] === 0;
    if (!isPlain || !this.folder.fits) return folder + this.get(index);
    for (let at = 0; at < length; at++) scratch[folder.length + at] = buffer[start + at] ?? 0;
    return scratch.toString('latin1', 0, folder.length + length);
  }
}
