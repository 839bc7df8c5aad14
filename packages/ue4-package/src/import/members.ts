import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { crc32, createGunzip } from 'node:zlib';
import { isSystemError, PackagingError } from '@carla/report';

/** A member of a tar or zip archive. */
export interface Member {
  name: string;
  type: 'file' | 'folder' | 'hard link' | 'symbolic link' | 'special file';
  mode: number;
  modified: Date;
  /** The member that a hard link stands for. */
  linkTarget?: string;
}

/** Takes the members of an archive in order, each followed by its content. */
export interface MemberSink {
  begin(member: Member): void;
  write(bytes: Buffer): void;
}

/** Called between reads with the number of archive bytes consumed. It throws to stop. */
export type OnRead = (done: number) => void;

const CHUNK_SIZE = 1024 * 1024;
const TAR_TYPES: Record<string, Member['type']> = {
  File: 'file',
  OldFile: 'file',
  ContiguousFile: 'file',
  Directory: 'folder',
  Link: 'hard link',
  SymbolicLink: 'symbolic link',
};

/** Feeds an archive to a sink. No path of the archive is used here. */
export async function readMembers(archive: string, sink: MemberSink, onRead: OnRead): Promise<void> {
  const file = await open(archive);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  try {
    if (buffer.toString('latin1') === 'PK\x03\x04') await readZip(archive, sink, onRead);
    else await readTar(archive, buffer.readUInt16BE() === 0x1f8b, sink, onRead);
  } catch (cause) {
    if (isSystemError(cause) || !(cause instanceof Error)) throw cause;
    throw new PackagingError('damaged', `${archive} cannot be unpacked: ${cause.message}`, {
      fix: 'Fetch or build the archive again.',
      cause,
    });
  }
}

async function readTar(archive: string, isGzip: boolean, sink: MemberSink, onRead: OnRead): Promise<void> {
  const { Parser } = await import('tar/parse');
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      const { path: name, mode = 0o644, mtime: modified = new Date(), linkpath: linkTarget } = entry;
      sink.begin({ name, type: TAR_TYPES[entry.type] ?? 'special file', mode, modified, linkTarget });
      entry.on('data', (bytes) => sink.write(bytes));
    },
  });
  // With listeners that never wait, the parser hands everything on before `write` returns, and throws from there.
  parser.on('error', (error) => {
    throw error;
  });
  parser.on('ignoredEntry', ({ path: name }: { path: string }) => {
    sink.begin({ name, type: 'special file', mode: 0, modified: new Date() });
  });

  const input = createReadStream(archive, { highWaterMark: CHUNK_SIZE });
  const parse = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) {
      parser.write(chunk);
      onRead(input.bytesRead);
    }
    parser.end();
  };
  await (isGzip ? pipeline(input, createGunzip({ chunkSize: CHUNK_SIZE }), parse) : pipeline(input, parse));
}

async function readZip(archive: string, sink: MemberSink, onRead: OnRead): Promise<void> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(archive);
  let done = 0;
  for await (const entry of zip.eachEntry()) {
    const { fileName: name } = entry;
    const mode = entry.externalFileAttributes >>> 16 || 0o644;
    const type = name.endsWith('/') ? 'folder' : (mode & 0o170000) === 0o120000 ? 'symbolic link' : 'file';
    sink.begin({ name, type, mode, modified: entry.getLastModDate() });
    let checksum = 0;
    for await (const bytes of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(bytes, checksum);
      sink.write(bytes);
      onRead(done);
    }
    if (checksum !== entry.crc32) throw new Error(`${name} has a wrong checksum`);
    onRead((done += entry.compressedSize));
  }
}
