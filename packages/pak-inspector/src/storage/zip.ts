import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { PackagingError, type TaskOptions } from '@carla/report';
import { readRange, withTail } from '../io/byte-source.js';
import { eachPiece, type Digestion } from '../io/digest.js';
import { attempt, damaged } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { withinLimit } from '../io/limits.js';
import { Progress } from '../io/progress.js';
import { lastBytes, type Digests } from './digests.js';
import { Members } from './members.js';
import type { Store, TailPolicy } from './store.js';
import { findZipData, openZipEntry, readZipDirectory, type ZipEntry } from './zip-directory.js';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Reads a zip once, checking every CRC and keeping the tails that `tailOf` asks for. */
export async function openZip(
  path: string,
  size: number,
  tailOf: TailPolicy,
  digests: Digests,
  task: TaskOptions,
): Promise<Store> {
  const file = new FileSource(path, size);
  const members = new Members(basename(path));
  const contents = new Map<number, { entry: ZipEntry; tail: Buffer | undefined }>();
  const quiet = new Progress(task);

  const addEntry = async (entry: ZipEntry, progress: Progress): Promise<undefined> => {
    const { name, mode, modifiedMs } = entry;
    const position = await findZipData(file, entry);
    const content = openZipEntry(file, entry, position, quiet);
    if (name.endsWith('/')) members.addFolder(name);
    else if (((mode ?? 0) & FILE_TYPE) === SYMBOLIC_LINK) {
      const target = await readRange(content, 0, withinLimit(entry.size, 'characters in a path'));
      members.addSymbolicLink(name, target.toString());
    } else {
      const member = members.addFile(name, { size: entry.size, mode, modifiedMs, position });
      const kept = member === undefined || entry.method === 0 ? 0 : tailOf(member, entry.size);
      contents.set(position, { entry, tail: undefined });
      const [checksum, tail] = await digests
        .take({ path: member ?? name, size: entry.size, position }, content, [
          checksumOf(entry.size),
          ...(kept > 0 ? [lastBytes(entry.size, kept)] : []),
        ])
        .finally(() => content.release());
      if (checksum !== entry.crc32) throw damaged('its CRC-32 checksum is wrong');
      if (tail instanceof Buffer) contents.set(position, { entry, tail });
      await progress.advance(entry.size);
    }
  };

  try {
    const fault = await attempt(async (): Promise<PackagingError | undefined> => {
      const entries = (await readZipDirectory(file, quiet)).sort((a, b) => a.headerOffset - b.headerOffset);
      const total = entries.reduce((sum, entry) => sum + entry.size, 0);
      const progress = new Progress(task, `Reading ${basename(path)}`, total);
      let first: PackagingError | undefined;
      for (const [index, entry] of entries.entries()) {
        // Members that share bytes are how a small zip is made to inflate without end.
        if (entry.headerOffset + entry.compressedSize >= (entries[index + 1]?.headerOffset ?? size)) {
          return damaged(`${entry.name} runs into the next member or past the end`);
        }
        const error = await attempt(() => addEntry(entry, progress));
        if (error !== undefined)
          first ??= new PackagingError(error.code, `${entry.name}: ${error.message}`, error);
      }
      progress.finish();
      return first;
    });
    return {
      ...members.finish(fault),
      digests,
      open({ position, path: member }) {
        const found = contents.get(position);
        if (found === undefined) throw new RangeError(`${member} is not in this zip.`);
        const content = openZipEntry(file, found.entry, position, quiet);
        return found.tail === undefined ? content : withTail(content, found.tail);
      },
      close: () => file.release(),
    };
  } finally {
    await file.release();
  }
}

function* checksumOf(size: number): Digestion<number> {
  let checksum = 0;
  yield* eachPiece(size, (piece) => (checksum = crc32(piece, checksum)));
  return checksum;
}
