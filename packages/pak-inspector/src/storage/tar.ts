import { basename } from 'node:path';
import { PackagingError, type TaskOptions } from '@carla/report';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import { readRange, sliceSource, withTail, type ByteSource } from '../io/byte-source.js';
import { attempt, damaged, unsupported } from '../io/faults.js';
import { FileSource } from '../io/file-source.js';
import { InflatedSource } from '../io/inflated-source.js';
import { KiB, withinLimit } from '../io/limits.js';
import { Progress } from '../io/progress.js';
import { lastBytes, type Digests } from './digests.js';
import { Members } from './members.js';
import type { Store, TailPolicy } from './store.js';

const BLOCK = 512;
const ZEROS = Buffer.alloc(64 * KiB);

interface Scan {
  stream: ByteSource;
  members: Members;
  progress: Progress | undefined;
  /** Called with each file and the offset of its content. */
  onFile(path: string, size: number, start: number): Promise<void>;
}

/** Reads a `.tar` or `.tar.gz` once, to its end, keeping the tails that `tailOf` asks for. */
export async function openTar(
  path: string,
  size: number,
  isGzipped: boolean,
  tailOf: TailPolicy,
  digests: Digests,
  task: TaskOptions,
): Promise<Store> {
  const file = new FileSource(path, size);
  const progress = new Progress(task, `Reading ${basename(path)}`, size);
  const inflated = isGzipped ? new InflatedSource(file, 'gzip', progress) : undefined;
  const stream = inflated ?? file;
  const members = new Members(basename(path));
  const tails = new Map<number, Buffer>();
  const onFile: Scan['onFile'] = async (member, length, start) => {
    const kept = isGzipped ? tailOf(member, length) : 0;
    const [tail] = await digests.take(
      { path: member, size: length, position: start },
      sliceSource(stream, start, length),
      kept > 0 ? [lastBytes(length, kept)] : [],
    );
    if (tail instanceof Buffer) tails.set(start, tail);
  };

  const close = async (): Promise<void> => {
    await inflated?.release();
    await file.release();
  };
  try {
    const fault = await attempt(() =>
      scanMembers({ stream, members, onFile, progress: isGzipped ? undefined : progress }),
    );
    if (inflated !== undefined) inflated.progress = new Progress(task);
    progress.finish();
    return {
      ...members.finish(fault),
      digests,
      open({ position, size: length }) {
        const [content, tail] = [sliceSource(stream, position, length), tails.get(position)];
        return tail === undefined ? content : withTail(content, tail);
      },
      close,
    };
  } finally {
    await close();
  }
}

async function scanMembers(scan: Scan): Promise<undefined> {
  const block = Buffer.alloc(BLOCK);
  let extended: Pax | undefined;
  let last: string | undefined;
  for (let offset = 0; ;) {
    if ((await scan.stream.read(block, offset)) < BLOCK) {
      const place = last === undefined ? 'before its first member' : `in or after ${last}`;
      throw damaged(`it is cut short: the tar ends ${place}, with no end marker`);
    }
    const header = decodeHeader(block, extended, offset);
    if (header.nullBlock) return checkEnd(scan.stream, offset);
    const [start, size] = [offset + BLOCK, header.size ?? 0];
    const metadata = async (): Promise<string> =>
      (await readRange(scan.stream, start, withinLimit(size, 'bytes of metadata'))).toString();

    if (header.type === 'ExtendedHeader' || header.type === 'OldExtendedHeader') {
      extended = Pax.parse(await metadata(), extended);
    } else if (header.type === 'NextFileHasLongPath' || header.type === 'NextFileHasLongLinkpath') {
      extended ??= new Pax({});
      extended[header.type === 'NextFileHasLongPath' ? 'path' : 'linkpath'] = (await metadata()).replace(
        /\0.*/s,
        '',
      );
    } else {
      last = extended?.path ?? header.path ?? '';
      await addMember(scan, header, last, extended?.linkpath ?? header.linkpath ?? '', start);
      extended = undefined;
    }
    const next = start + Math.ceil(size / BLOCK) * BLOCK;
    await scan.progress?.advance(next - offset);
    offset = next;
  }
}

async function addMember(
  scan: Scan,
  header: Header,
  name: string,
  target: string,
  start: number,
): Promise<void> {
  const { type, size = 0, mode, mtime } = header;
  if (type === 'SparseFile' || /(?:^|\/)GNUSparseFile\.\d+\//.test(name)) {
    throw unsupported(
      `${name} is a sparse member, which is not supported`,
      'Archive it without --sparse, or unpack it first.',
    );
  }
  if (type === 'Directory' || type === 'GNUDumpDir') scan.members.addFolder(name);
  else if (type === 'Link') scan.members.addHardLink(name, target);
  else if (type === 'SymbolicLink') scan.members.addSymbolicLink(name, target);
  else if (type === 'File' || type === 'OldFile' || type === 'ContiguousFile') {
    const path = scan.members.addFile(name, {
      size,
      mode,
      modifiedMs: mtime?.getTime() ?? 0,
      position: start,
    });
    if (path !== undefined) await scan.onFile(path, size, start);
  } else if (type !== 'GlobalExtendedHeader' && type !== 'TapeVolumeHeader') scan.members.addSpecial(name);
}

function decodeHeader(block: Buffer, extended: Pax | undefined, offset: number): Header {
  const fault = (cause?: unknown): PackagingError =>
    damaged(
      offset === 0
        ? 'it does not start with a tar header'
        : `the tar header at byte ${offset} has a wrong checksum`,
      cause,
    );
  let header: Header;
  try {
    header = new Header(block, 0, extended);
  } catch (cause) {
    throw fault(cause);
  }
  if (!header.cksumValid && !header.nullBlock) throw fault();
  return header;
}

/** Reading on to the end also makes gzip check its trailer. */
async function checkEnd(stream: ByteSource, start: number): Promise<undefined> {
  const rest = Buffer.allocUnsafe(ZEROS.length);
  let offset = start;
  for (let count = rest.length; count === rest.length; offset += count) {
    count = await stream.read(rest, offset);
    if (rest.compare(ZEROS, 0, count, 0, count) !== 0) {
      throw damaged(`it has data after the end marker at byte ${start}, which tar would not unpack`);
    }
  }
  if (offset - start < 2 * BLOCK || offset % BLOCK !== 0) throw damaged('it is cut short, in its end marker');
}
