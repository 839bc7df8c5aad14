import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { PackagingError, type TaskOptions } from '@carla/report';
import { readRange, withTail, type ByteSource } from '../io/byte-source.js';
import { attempt, damaged } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { withinLimit } from '../io/limits.js';
import { Progress } from '../io/progress.js';
import { ReadWindow } from '../io/read-window.js';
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
      const tail = kept > 0 ? Buffer.allocUnsafeSlow(kept) : undefined;
      contents.set(position, { entry, tail });
      await checkContent(content, entry, tail, progress);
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

async function checkContent(
  content: ByteSource,
  entry: ZipEntry,
  tail: Buffer | undefined,
  progress: Progress,
): Promise<void> {
  const window = new ReadWindow(content);
  let [checksum, offset] = [0, 0];
  try {
    for await (const piece of window.pieces()) {
      checksum = crc32(piece, checksum);
      const intoTail = offset - (entry.size - (tail?.length ?? 0));
      if (tail !== undefined && intoTail + piece.length > 0)
        piece.copy(tail, Math.max(0, intoTail), Math.max(0, -intoTail));
      offset += piece.length;
      await progress.advance(piece.length);
    }
  } finally {
    await window.settle();
    await content.release();
  }
  if (checksum !== entry.crc32) throw damaged('its CRC-32 checksum is wrong');
}
