import { isUtf8 } from 'node:buffer';
import type { PackagingError } from '@carla/report';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { damaged, unsupported } from '../../io/faults.js';
import { KiB, withinLimit } from '../../io/limits.js';

export const TAR_BLOCK = 512;
const ZEROS = Buffer.alloc(64 * KiB);

/** A member of a tar, with what its extension headers say. */
export interface TarMember {
  name: string;
  /** `misnamed` is any member whose name is not UTF-8; `remark` describes the tar and unpacks to nothing. */
  type: 'file' | 'folder' | 'hard link' | 'symbolic link' | 'special' | 'misnamed' | 'remark';
  size: number;
  mode: number | undefined;
  modifiedMs: number;
  /** Of a link. */
  target: string;
  /** The offset of its content. */
  position: number;
}

const TYPES: Partial<Record<Header['type'], TarMember['type']>> = {
  File: 'file',
  OldFile: 'file',
  ContiguousFile: 'file',
  Directory: 'folder',
  GNUDumpDir: 'folder',
  Link: 'hard link',
  SymbolicLink: 'symbolic link',
  GlobalExtendedHeader: 'remark',
  TapeVolumeHeader: 'remark',
};

/** Where the header after a member starts. */
export function endOf({ position, size }: Pick<TarMember, 'position' | 'size'>): number {
  return position + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
}

/** Reads the member whose first header is at `start`. At the end marker it checks all that follows. */
export async function readTarMember(stream: ByteSource, start: number): Promise<TarMember | 'end' | 'cut'> {
  let extended: Pax | undefined;
  let nameBytes: Buffer | undefined;
  for (let offset = start; ;) {
    const block = stream.peek?.(offset, TAR_BLOCK) ?? (await readBlock(stream, offset));
    if (block === undefined) return 'cut';
    const header = decodeHeader(block, extended, offset);
    if (header.nullBlock) return checkEnd(stream, offset);
    const [position, size, type] = [offset + TAR_BLOCK, header.size ?? 0, header.type];
    const isPax = type === 'ExtendedHeader' || type === 'OldExtendedHeader';
    if (!isPax && type !== 'NextFileHasLongPath' && type !== 'NextFileHasLongLinkpath')
      return describe(header, extended, position, nameBytes ?? block);

    const bytes = await readRange(stream, position, withinLimit(size, 'bytes of metadata'));
    const before = extended?.path;
    if (isPax) extended = Pax.parse(bytes.toString(), extended);
    else {
      extended ??= new Pax({});
      extended[type === 'NextFileHasLongPath' ? 'path' : 'linkpath'] = bytes.toString().replace(/\0.*/s, '');
    }
    if (extended.path !== before) nameBytes = bytes;
    offset = endOf({ position, size });
  }
}

function describe(header: Header, extended: Pax | undefined, position: number, nameBytes: Buffer): TarMember {
  const name = extended?.path ?? header.path ?? '';
  if (header.type === 'SparseFile' || /(?:^|\/)GNUSparseFile\.\d+\//.test(name)) {
    throw unsupported(
      `${name} is a sparse member, which is not supported`,
      'Archive it without --sparse, or unpack it first.',
    );
  }
  return {
    name,
    type: name.includes('\ufffd') && !isUtf8(nameBytes) ? 'misnamed' : (TYPES[header.type] ?? 'special'),
    size: header.size ?? 0,
    mode: header.mode,
    modifiedMs: header.mtime?.getTime() ?? 0,
    target: extended?.linkpath ?? header.linkpath ?? '',
    position,
  };
}

async function readBlock(stream: ByteSource, offset: number): Promise<Buffer | undefined> {
  const block = Buffer.allocUnsafe(TAR_BLOCK);
  return (await stream.read(block, offset)) < TAR_BLOCK ? undefined : block;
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
async function checkEnd(stream: ByteSource, start: number): Promise<'end'> {
  const rest = Buffer.allocUnsafe(ZEROS.length);
  let offset = start + TAR_BLOCK;
  for (let count = rest.length; count === rest.length; offset += count) {
    count = await stream.read(rest, offset);
    if (rest.compare(ZEROS, 0, count, 0, count) !== 0) {
      throw damaged(`it has data after the end marker at byte ${start}, which tar would not unpack`);
    }
  }
  if (offset - start < 2 * TAR_BLOCK || offset % TAR_BLOCK !== 0)
    throw damaged('it is cut short, in its end marker');
  return 'end';
}
