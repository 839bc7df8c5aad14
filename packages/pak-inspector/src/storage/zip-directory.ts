import { isUtf8 } from 'node:buffer';
import { inflateRawSync } from 'node:zlib';
import type { Progress } from '@carla/kit';
import yauzl from 'yauzl';
import { isSystemError, PackagingError } from '@carla/report';
import { readRange, sliceSource, type ByteSource } from '../io/byte-source.js';
import { damaged, reasonOf, unsupported } from '../io/faults.js';
import { InflatedSource } from '../io/inflated-source.js';
import { KiB, MiB, withinLimit } from '../io/limits.js';

/** An entry of a zip's central directory. */
export interface ZipEntry {
  /** Not checked: it may lead out of the folder. */
  name: string;
  /** Whether the name should be UTF-8 and is not. */
  isMisnamed: boolean;
  size: number;
  compressedSize: number;
  method: number;
  isEncrypted: boolean;
  crc32: number;
  /** With the file type; undefined unless the zip was made on Unix. */
  mode: number | undefined;
  modifiedMs: number;
  headerOffset: number;
}

const UNIX = 3;
const UTF8_NAME = 0x800;
const END_RECORD = { magic: 'PK\x05\x06', size: 22, reach: 64 * KiB };
const LOCAL_HEADER = { magic: 0x04034b50, size: 30 };

/** Reads the central directory of a zip, zip64 included. */
export async function readZipDirectory(source: ByteSource, progress: Progress): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  try {
    const options = { decodeStrings: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(
      new SourceReader(source),
      await unpaddedSize(source),
      options,
    );
    withinLimit(zip.entryCount, 'entries');
    for await (const entry of zip.eachEntry()) {
      const isFromUnix = entry.versionMadeBy >> 8 === UNIX;
      const mode = isFromUnix ? entry.externalFileAttributes >>> 16 : 0;
      const name = yauzl.getFileNameLowLevel(
        // On Unix, zip stores a name's bytes as they are, and does not always set the flag.
        entry.generalPurposeBitFlag | (isFromUnix ? UTF8_NAME : 0),
        entry.fileNameRaw,
        entry.extraFields,
        false,
      );
      entries.push({
        name,
        isMisnamed: name.includes('\ufffd') && !isUtf8(entry.fileNameRaw),
        size: entry.uncompressedSize,
        compressedSize: entry.compressedSize,
        method: entry.compressionMethod,
        isEncrypted: entry.isEncrypted(),
        crc32: entry.crc32,
        mode: mode === 0 ? undefined : mode,
        modifiedMs: entry.getLastModDate().getTime(),
        headerOffset: entry.relativeOffsetOfLocalHeader,
      });
      await progress.advance();
    }
  } catch (error) {
    if (error instanceof PackagingError || isSystemError(error)) throw error;
    progress.throwIfCancelled();
    throw damaged(
      `it is cut short or its zip directory is damaged (${reasonOf(error).split('. ')[0] ?? ''})`,
      error,
    );
  }
  return entries;
}

/** Writing to a pipe, bsdtar fills a zip's last block with zeros, after the record that should end it. */
async function unpaddedSize(source: ByteSource): Promise<number> {
  const start = Math.max(0, source.size - END_RECORD.reach);
  const tail = await readRange(source, start, source.size - start);
  const record = tail.lastIndexOf(END_RECORD.magic, -END_RECORD.size, 'latin1');
  if (record < 0) return source.size;
  const end = record + END_RECORD.size + tail.readUInt16LE(record + END_RECORD.size - 2);
  return end < tail.length && tail.subarray(end).every((byte) => byte === 0) ? start + end : source.size;
}

/** @throws {PackagingError} `unsupported` */
export function assertReadable(entry: ZipEntry): void {
  if (entry.isEncrypted)
    throw unsupported('it is encrypted with a password', 'Unpack the zip and use the folder.');
  if (entry.method !== 0 && entry.method !== 8) {
    throw unsupported(
      `zip compression method ${entry.method} is not supported`,
      'Unpack the zip and use the folder.',
    );
  }
}

/** Finds where an entry's data starts, which only its local header tells. */
export async function findZipData(source: ByteSource, entry: ZipEntry): Promise<number> {
  assertReadable(entry);
  const header = await readRange(source, entry.headerOffset, LOCAL_HEADER.size);
  if (header.readUInt32LE(0) !== LOCAL_HEADER.magic) throw damaged('its local header is damaged');
  return entry.headerOffset + LOCAL_HEADER.size + header.readUInt16LE(26) + header.readUInt16LE(28);
}

/** The content of an entry. */
export function openZipEntry(
  source: ByteSource,
  entry: ZipEntry,
  dataOffset: number,
  progress: Progress,
): ByteSource {
  const stored = sliceSource(source, dataOffset, entry.compressedSize);
  if (entry.method === 0) return stored;
  if (Math.max(entry.size, entry.compressedSize) > MiB)
    return new InflatedSource(stored, 'deflate', progress, entry.size);

  // A stream for each of 100,000 small files would cost more than inflating them.
  let content: Buffer | undefined;
  return {
    size: entry.size,
    isFar: () => false,
    release: () => Promise.resolve(),
    async read(target, offset) {
      content ??= inflate(await readRange(stored, 0, stored.size), entry.size);
      return content.subarray(offset).copy(target);
    },
  };
}

function inflate(stored: Buffer, size: number): Buffer {
  try {
    return stored.length === 0
      ? stored
      : inflateRawSync(stored, { chunkSize: size + 64, maxOutputLength: size || 1 });
  } catch (error) {
    throw damaged(`its deflate stream is damaged (${reasonOf(error)})`, error);
  }
}

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: ByteSource) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.source
      .read(buffer.subarray(offset, offset + length), position)
      .then((count) => callback(null, count))
      .catch((error: unknown) => callback(error as Error));
  }
}
