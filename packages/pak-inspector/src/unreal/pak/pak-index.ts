import { createHash } from 'node:crypto';
import { ByteReader } from '../../io/byte-reader.js';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { damaged, unsupported } from '../../io/faults.js';
import { MiB, withinLimit } from '../../io/limits.js';
import { PathLimits } from '../../io/path-limits.js';
import { decrypt, IV_SIZE, keyRejected } from '../aes.js';
import { createEntry, mountedPath, type ContainerEntry } from '../container.js';
import { walkDirectoryIndex } from './directory-index.js';
import { readIndexPlace, type Footer, type IndexPlace } from './footer.js';
import { isEncrypted, readEncodedRecord, readRecord, RecordFlag, type PakRecord } from './record.js';
import { PakVersion } from './version.js';

/** What a pak holds. An entry's id is its record's place in `records`; a record may have no name. */
export class PakIndex {
  readonly records: PakRecord[] = [];
  readonly entries: ContainerEntry[] = [];
  readonly deleted: string[] = [];
  private readonly pathLimits = new PathLimits();
  private blockCount = 0;

  constructor(private readonly mountPoint: string) {}

  /** @param record undefined for a deleted file */
  add(name: string | undefined, record: PakRecord | undefined): void {
    const path = name === undefined ? undefined : mountedPath(this.mountPoint, name);
    this.pathLimits.check(path ?? '');
    withinLimit(this.records.length + this.deleted.length + 1, 'entries');
    if (record === undefined || (record.flags & RecordFlag.Deleted) !== 0) {
      if (path !== undefined) this.deleted.push(path);
      return;
    }
    if (path !== undefined) this.entries.push(createEntry(path, record.size, this.records.length));
    this.blockCount = withinLimit(this.blockCount + record.blocks.length, 'blocks');
    this.records.push(record);
  }
}

type LoadIndex = (place: IndexPlace, number: 0 | 1 | 2) => Promise<ByteReader>;

const INDEX_NAMES = ['its index', 'its path-hash index', 'its directory index'] as const;
const TRUSTED_SIZE = 32 * MiB;
const NO_ENTRY = -(2 ** 31);

/** Reads a pak's indexes and checks their hashes. */
export async function readPakIndex(
  source: ByteSource,
  footer: Footer,
  key: Buffer | undefined,
): Promise<PakIndex> {
  if (footer.isFrozen)
    throw unsupported('its index is frozen, an option of .pak version 9 that is not supported');

  const load: LoadIndex = async ({ offset, size, sha1 }, number) => {
    const name = INDEX_NAMES[number];
    if (offset + size > source.size) {
      throw damaged(`${name} is said to end at byte ${offset + size}, but the file has ${source.size}`);
    }
    const read = async (start: number, length: number): Promise<Buffer> => {
      const stored = await readRange(source, offset + start, length);
      return footer.isIndexEncrypted ? decrypt(stored, key, footer.ivs?.[number], start) : stored;
    };
    // A damaged footer could claim a huge index. So a large index is loaded only after its hash has matched.
    const hash = createHash('sha1');
    let piece: Buffer = Buffer.alloc(0);
    for (let start = 0; start < withinLimit(size, 'bytes of index'); start += TRUSTED_SIZE) {
      piece = await read(start, Math.min(TRUSTED_SIZE, size - start));
      hash.update(piece);
    }
    if (hash.digest('hex') === sha1)
      return new ByteReader(size > TRUSTED_SIZE ? await read(0, size) : piece, name);
    throw footer.isIndexEncrypted ? keyRejected(name) : damaged(`${name} does not match its SHA-1`);
  };

  const primary = await load(footer.index, 0);
  const index = new PakIndex(primary.string());
  if (footer.layout >= PakVersion.PathHashIndex) await readSplitIndex(index, primary, footer, load);
  else
    for (let left = primary.count(52); left > 0; left--)
      index.add(primary.string(), readRecord(primary, footer));
  return index;
}

async function readSplitIndex(
  index: PakIndex,
  primary: ByteReader,
  footer: Footer,
  load: LoadIndex,
): Promise<void> {
  withinLimit(primary.u32(), 'entries');
  primary.skip(8);
  const hashesPlace = primary.u32() === 0 ? undefined : readIndexPlace(primary);
  const directoryPlace = primary.u32() === 0 ? undefined : readIndexPlace(primary);
  const recordAt = readRecordTables(primary, footer);
  const hashes = hashesPlace && (await load(hashesPlace, 1));
  if (directoryPlace !== undefined) {
    const directory = await load(directoryPlace, 2);
    walkDirectoryIndex(directory, footer.layout, (folder, name, at) =>
      index.add(folder + name, recordAt(at)),
    );
    return;
  }
  if (hashes === undefined) throw damaged('it has neither a directory index nor a path-hash index');

  // Only the few names of the pruned directory index are left.
  const hashed = hashes.list(12);
  const named = new Set<number>();
  walkDirectoryIndex(hashes, footer.layout, (folder, name, at) => {
    named.add(at);
    index.add(folder + name, recordAt(at));
  });
  for (let offset = 8; offset < hashed.length; offset += 12) {
    const at = hashed.readInt32LE(offset);
    if (!named.has(at)) index.add(undefined, recordAt(at));
  }
}

function readRecordTables(primary: ByteReader, footer: Footer): (location: number) => PakRecord | undefined {
  const encoded = primary.list(1);
  const unencoded = primary.items(53, () => readRecord(primary, footer));
  if (footer.ivs !== undefined) {
    const eachHasOne = primary.remaining >= unencoded.length * IV_SIZE;
    for (const record of unencoded) if (eachHasOne || isEncrypted(record)) record.iv = primary.bytes(IV_SIZE);
  }
  return (location) => {
    if (location === NO_ENTRY) return undefined;
    if (location >= 0) return readEncodedRecord(new ByteReader(encoded, 'its index', location), footer);
    const record = unencoded[-location - 1];
    if (record === undefined) throw primary.fault(`has no entry ${location}`);
    return record;
  };
}
