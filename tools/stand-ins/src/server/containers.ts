const MOUNT_POINT = '../../../';
const NONE = 0xffffffff;
const PAK_MAGIC = Buffer.from('e1126f5a', 'hex');
const HASH_BYTES = 20;
// The stand-in engine does not compress. It puts this many bytes of Oodle's framing before each block.
const OODLE_HEADER_BYTES = 5;

/** Reads just what the stand-in engine writes: a version 11 or 12 `.pak`, stored or in Oodle's framing. */
export function pakFiles(pak: Buffer): [path: string, read: () => Buffer][] {
  const index = new Cursor(pak, new Cursor(pak, pak.lastIndexOf(PAK_MAGIC) + 8).long());
  const mountPoint = index.text();
  if (index.skip(12).number() !== 0) index.skip(16 + HASH_BYTES);
  const directory = new Cursor(pak, index.skip(4).long());
  const entries = index.skip(8 + HASH_BYTES + 4).offset;
  return directory
    .list(() => {
      const folder = directory.text().replace(/^\//, '');
      return directory.list((): [string, () => Buffer] => {
        const path = mountPoint + folder + directory.text();
        const entry = entries + directory.number();
        return [path.replace(MOUNT_POINT, ''), () => readEntry(pak, entry)];
      });
    })
    .flat();
}

function readEntry(pak: Buffer, encodedAt: number): Buffer {
  const encoded = new Cursor(pak, encodedAt);
  const flags = encoded.number();
  const start = encoded.skip((flags & 0x3f) === 0x3f ? 4 : 0).number();
  const record = new Cursor(pak, start + 8);
  const size = record.long();
  const isStored = record.skip(8).number() === 0;
  record.skip(HASH_BYTES);
  if (isStored) return pak.subarray(record.skip(5).offset, record.offset + size);
  return Buffer.concat(
    record.list(() => pak.subarray(start + record.long() + OODLE_HEADER_BYTES, start + record.long())),
  );
}

/** Reads just the directory index of a `.utoc`, which starts at its mount point. */
export function tocPaths(toc: Buffer): string[] {
  const index = new Cursor(toc, toc.indexOf(MOUNT_POINT) - 4);
  if (index.offset < 0) return [];
  const number = (): number => index.number();
  const mountPoint = index.text().replace(MOUNT_POINT, '');
  const folders = index.list(() => ({ name: number(), child: number(), sibling: number(), file: number() }));
  const files = index.list(() => ({ name: number(), next: number(), chunk: number() }));
  const names = index.list(() => index.text());

  const paths: string[] = [];
  const visit = (at: number, parent: string): void => {
    const folder = folders[at];
    if (folder === undefined) return;
    const path = folder.name === NONE ? parent : `${parent}${names[folder.name] ?? ''}/`;
    for (let file = files[folder.file]; file; file = files[file.next])
      paths.push(path + (names[file.name] ?? ''));
    visit(folder.child, path);
    visit(folder.sibling, parent);
  };
  visit(0, mountPoint);
  return paths;
}

class Cursor {
  constructor(
    private readonly bytes: Buffer,
    public offset: number,
  ) {}

  skip(length: number): this {
    this.offset += length;
    return this;
  }

  number(): number {
    return this.bytes.readUInt32LE(this.skip(4).offset - 4);
  }

  long(): number {
    return Number(this.bytes.readBigUInt64LE(this.skip(8).offset - 8));
  }

  text(): string {
    const length = this.number();
    return this.bytes.toString('utf8', this.offset, this.skip(length).offset).replace(/\0$/, '');
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }
}
