import { u32 } from '@carla/kit';
import { ByteReader } from '../../io/byte-reader.js';
import { withinLimit } from '../../io/limits.js';
import { PathLimits } from '../../io/path-limits.js';
import { createEntry, mountedPath, type ContainerEntry } from '../container.js';
import { NameTable } from './name-table.js';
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

  const index: SharedIndex = { toc, files, names };
  // The array is made at its final size, because a growing one reserves up to 50% more memory.
  const entries = new Array<ContainerEntry>(files.length / 12);
  const pathLimits = new PathLimits();
  let count = 0;
  const pending = folders.length === 0 ? [] : [{ row: 0, parent: mountedPath(mountPoint, '') }];
  for (const { row, parent } of pending) {
    const at = folderAt(row);
    const [folderName, child] = [u32(folders, at), u32(folders, at + 4)];
    const sibling = u32(folders, at + 8);
    const folder = folderName === NONE ? parent : mountedPath(parent, `${names.get(folderName)}/`);
    pathLimits.check(folder);
    const place = { index, folder };
    if (child !== NONE) pending.push({ row: child, parent: folder });
    if (sibling !== NONE) pending.push({ row: sibling, parent });

    for (let file = u32(folders, at + 12); file !== NONE;) {
      const offset = fileAt(file);
      const path = names.under(folder, u32(files, offset));
      const id = u32(files, offset + 8);
      if (id >= toc.header.chunkCount) throw reader.fault(`names chunk ${id} of ${toc.header.chunkCount}`);
      pathLimits.check(path);
      entries[count++] = isHuge ? new LazyEntry(place, offset) : createEntry(path, toc.size(id), id);
      file = u32(files, offset + 4);
    }
  }
  entries.length = count;
  return entries;
}

/** What all the entries of a huge index share. The last two fields are as in `createEntry`. */
interface SharedIndex {
  toc: Toc;
  files: Buffer;
  names: NameTable;
  mount?: unknown;
  container?: unknown;
}

/** An entry that holds only where its row is, and spells out its path each time it is asked. */
class LazyEntry implements ContainerEntry {
  constructor(
    private readonly place: { index: SharedIndex; folder: string },
    private readonly row: number,
  ) {}

  get path(): string {
    const { index, folder } = this.place;
    return index.names.under(folder, u32(index.files, this.row));
  }

  get id(): number {
    return u32(this.place.index.files, this.row + 8);
  }

  get size(): number {
    return this.place.index.toc.size(this.id);
  }

  get mount(): unknown {
    return this.place.index.mount;
  }

  set mount(mount: unknown) {
    this.place.index.mount = mount;
  }

  get container(): unknown {
    return this.place.index.container;
  }

  set container(container: unknown) {
    this.place.index.container = container;
  }
}
