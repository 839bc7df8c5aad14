import { crc32 } from 'node:zlib';
import { Progress } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readRange, type ByteSource } from '../io/byte-source.js';
import { eachPiece, type Digestion } from '../io/digest.js';
import { attempt, damaged } from '../io/faults.js';
import { KeptSource } from '../io/kept-source.js';
import { withinLimit } from '../io/limits.js';
import { Members } from './members.js';
import { listedFromIndex, type ArchiveContent, type ArchiveReading, type StoredFile } from './store.js';
import { Tails } from './tails.js';
import {
  assertReadable,
  findZipData,
  openZipEntry,
  readZipDirectory,
  type ZipEntry,
} from './zip-directory.js';
import { unreadMember, wrongChecksum } from './zip-member.js';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Reads a zip once, checking every CRC. For a partial job, it reads the directory and leaves the rest until it is needed. */
export async function openZip({
  file,
  name: archiveName,
  digests,
  tailOf,
  isPartial,
  task,
}: ArchiveReading): Promise<ArchiveContent> {
  const [members, tails] = [new Members(archiveName), new Tails(tailOf)];
  const entries = new Map<number, ZipEntry>();
  const quiet = new Progress(task);

  const contentOf = async (entry: ZipEntry): Promise<ByteSource> =>
    openZipEntry(file, entry, await findZipData(file, entry), quiet);

  /** Reads a member to its end, and keeps what would otherwise mean inflating it again. */
  const scan = async (
    member: StoredFile,
    entry: ZipEntry,
    content: ByteSource,
    progress: Progress,
  ): Promise<void> => {
    const readers = [checksumOf(entry.size), ...(entry.method === 0 ? [] : tails.keep(member))];
    const [checksum] = await digests
      .take(member, content, readers, progress)
      .finally(() => content.release());
    if (checksum !== entry.crc32) throw wrongChecksum();
  };

  const withTail = (content: ByteSource, position: number): ByteSource => {
    const kept = tails.of(position);
    return kept.length === 0 ? content : new KeptSource(content, kept);
  };

  const openUnread = (member: StoredFile, entry: ZipEntry): ByteSource => {
    const afterScan = async (): Promise<ByteSource> => {
      const content = await contentOf(entry);
      if (tails.of(member.position).length === 0)
        await scan(member, entry, content, new Progress(task, `Reading ${member.path}`, member.size));
      return withTail(content, member.position);
    };
    // A container's index is at its end, and each step back in a deflated member would inflate it again.
    const hasTail = entry.method !== 0 && tailOf(member.path) !== undefined;
    return unreadMember(entry, () => contentOf(entry), hasTail ? afterScan : undefined);
  };

  const addEntry = async (entry: ZipEntry, progress: Progress): Promise<undefined> => {
    const { name, size, mode, modifiedMs } = entry;
    assertReadable(entry);
    const position = isPartial ? entry.headerOffset : await findZipData(file, entry);
    if (entry.isMisnamed) members.addMisnamed(name);
    else if (name.endsWith('/')) members.addFolder(name, entry);
    else if (((mode ?? 0) & FILE_TYPE) === SYMBOLIC_LINK) {
      const target = await readRange(await contentOf(entry), 0, withinLimit(size, 'characters in a path'));
      members.addSymbolicLink(name, target.toString());
    } else {
      const member = members.addFile(name, { size, mode, modifiedMs, position });
      if (member === undefined) return;
      entries.set(position, entry);
      if (!isPartial) await scan(member, entry, openZipEntry(file, entry, position, quiet), progress);
    }
  };

  const fault = await attempt(async (): Promise<PackagingError | undefined> => {
    const all = (await readZipDirectory(file, quiet)).sort((a, b) => a.headerOffset - b.headerOffset);
    const total = all.reduce((sum, entry) => sum + entry.size, 0);
    const progress = new Progress(task, `Reading ${archiveName}`, isPartial ? 0 : total);
    let first: PackagingError | undefined;
    for (const [index, entry] of all.entries()) {
      // Members that share bytes are how a small zip is made to inflate without end.
      if (entry.headerOffset + entry.compressedSize >= (all[index + 1]?.headerOffset ?? file.size)) {
        return damaged(`${entry.name} runs into the next member or past the end`);
      }
      const error = await attempt(() => addEntry(entry, progress));
      if (error?.code === 'limit-exceeded') return first ?? error;
      // Damage decides the verdict, so it outranks a member that merely cannot be read.
      if (
        error !== undefined &&
        (first === undefined || (first.code !== 'damaged' && error.code === 'damaged'))
      )
        first = new PackagingError(error.code, `${entry.name}: ${error.message}`, error);
    }
    progress.finish();
    return first;
  });
  const listing = members.finish(fault);
  return {
    ...(isPartial ? listedFromIndex(listing, archiveName) : listing),
    open(member) {
      const { position, path } = member;
      const entry = entries.get(position);
      if (entry === undefined) throw new RangeError(`${path} is not in this zip.`);
      return isPartial
        ? openUnread(member, entry)
        : withTail(openZipEntry(file, entry, position, quiet), position);
    },
    close: () => Promise.resolve(),
  };
}

function* checksumOf(size: number): Digestion<number> {
  let checksum = 0;
  yield* eachPiece(size, (piece) => (checksum = crc32(piece, checksum)));
  return checksum;
}
