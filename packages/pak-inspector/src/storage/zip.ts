import { crc32 } from 'node:zlib';
import { Progress } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { readRange } from '../io/byte-source.js';
import { eachPiece, type Digestion } from '../io/digest.js';
import { attempt, damaged } from '../io/faults.js';
import { KeptSource } from '../io/kept-source.js';
import { withinLimit } from '../io/limits.js';
import { Members } from './members.js';
import type { ArchiveContent, ArchiveReading } from './store.js';
import { Tails } from './tails.js';
import { findZipData, openZipEntry, readZipDirectory, type ZipEntry } from './zip-directory.js';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Reads a zip once, checking every CRC. */
export async function openZip({
  file,
  name: archiveName,
  digests,
  tailOf,
  task,
}: ArchiveReading): Promise<ArchiveContent> {
  const [members, tails] = [new Members(archiveName), new Tails(tailOf)];
  const entries = new Map<number, ZipEntry>();
  const quiet = new Progress(task);

  const addEntry = async (entry: ZipEntry, progress: Progress): Promise<undefined> => {
    const { name, size, mode, modifiedMs } = entry;
    const position = await findZipData(file, entry);
    const content = openZipEntry(file, entry, position, quiet);
    if (entry.isMisnamed) members.addMisnamed(name);
    else if (name.endsWith('/')) members.addFolder(name);
    else if (((mode ?? 0) & FILE_TYPE) === SYMBOLIC_LINK) {
      const target = await readRange(content, 0, withinLimit(size, 'characters in a path'));
      members.addSymbolicLink(name, target.toString());
    } else {
      const member = members.addFile(name, { size, mode, modifiedMs, position });
      if (member === undefined) return;
      entries.set(position, entry);
      const readers = [checksumOf(size), ...(entry.method === 0 ? [] : tails.keep(member))];
      const [checksum] = await digests
        .take(member, content, readers, progress)
        .finally(() => content.release());
      if (checksum !== entry.crc32) throw damaged('its CRC-32 checksum is wrong');
    }
  };

  const fault = await attempt(async (): Promise<PackagingError | undefined> => {
    const all = (await readZipDirectory(file, quiet)).sort((a, b) => a.headerOffset - b.headerOffset);
    const total = all.reduce((sum, entry) => sum + entry.size, 0);
    const progress = new Progress(task, `Reading ${archiveName}`, total);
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
  return {
    ...members.finish(fault),
    open({ position, path }) {
      const entry = entries.get(position);
      if (entry === undefined) throw new RangeError(`${path} is not in this zip.`);
      const [content, kept] = [openZipEntry(file, entry, position, quiet), tails.of(position)];
      return kept.length === 0 ? content : new KeptSource(content, kept);
    },
    close: () => Promise.resolve(),
  };
}

function* checksumOf(size: number): Digestion<number> {
  let checksum = 0;
  yield* eachPiece(size, (piece) => (checksum = crc32(piece, checksum)));
  return checksum;
}
