import { isUtf8 } from 'node:buffer';
import { TAR_BLOCK } from '@carla/kit';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { damaged, unsupported } from '../../io/faults.js';
import { KiB, withinLimit } from '../../io/limits.js';
import { readPaxRecords } from './pax.js';
import { decodeTarHeader, type TarHeader } from './tar-header.js';

const ZEROS = Buffer.alloc(64 * KiB);

/** A member of a tar, with what its extension headers say. */
export interface TarMember {
  name: string;
  /** `misnamed` is any member whose name is not UTF-8; `remark` describes the tar and unpacks to nothing. */
  type: 'file' | 'folder' | 'hard link' | 'symbolic link' | 'special' | 'misnamed' | 'remark';
  size: number;
  mode: number | undefined;
  modifiedMs: number;
  /** The target, if the member is a link. */
  target: string;
  /** The offset of its content. */
  position: number;
}

const TYPES: Partial<Record<string, TarMember['type']>> = {
  '\0': 'file',
  0: 'file',
  7: 'file',
  5: 'folder',
  D: 'folder',
  1: 'hard link',
  2: 'symbolic link',
  g: 'remark',
  V: 'remark',
};
/** Headers that only say more about the next member. */
const EXTENSIONS: Partial<Record<string, 'pax' | 'path' | 'linkpath'>> = {
  x: 'pax',
  X: 'pax',
  L: 'path',
  K: 'linkpath',
};
const PAX_KEYS = ['path', 'linkpath', 'size', 'mtime'];
const SPARSE = 'S';

/** Where the header after a member starts. */
export function endOf({ position, size }: Pick<TarMember, 'position' | 'size'>): number {
  return position + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
}

/** Reads the member whose first header is at `start`. At the end marker it checks all that follows. */
export async function readTarMember(stream: ByteSource, start: number): Promise<TarMember | 'end' | 'cut'> {
  let extended: Map<string, Buffer> | undefined;
  for (let offset = start, count = 1; ; count++) {
    const block = stream.peek?.(offset, TAR_BLOCK) ?? (await readBlock(stream, offset));
    if (block === undefined) return 'cut';
    const header = decodeTarHeader(block);
    if (header === undefined) throw wrongHeader(offset);
    if (header === 'empty') return checkEnd(stream, offset);
    const position = offset + TAR_BLOCK;
    const extension = EXTENSIONS[header.flag];
    if (extension === undefined) return describe(header, extended, position, block);

    withinLimit(count, 'extension headers of a member');
    const bytes = await readRange(stream, position, withinLimit(header.size, 'bytes of metadata'));
    extended ??= new Map();
    if (extension !== 'pax') extended.set(extension, bytes);
    else
      for (const [key, value] of readPaxRecords(bytes)) if (PAX_KEYS.includes(key)) extended.set(key, value);
    offset = endOf({ position, size: header.size });
  }
}

function describe(
  header: TarHeader,
  extended: ReadonlyMap<string, Buffer> | undefined,
  position: number,
  block: Buffer,
): TarMember {
  const text = (key: string): string | undefined => extended?.get(key)?.toString().replace(/\0.*/s, '');
  const name = text('path') ?? header.name;
  if (header.flag === SPARSE || /(?:^|\/)GNUSparseFile\.\d+\//.test(name)) {
    throw unsupported(
      `${name} is a sparse member, which is not supported`,
      'Archive it without --sparse, or unpack it first.',
    );
  }
  const stated = TYPES[header.flag] ?? 'special';
  // Old tars mark a folder by its slash alone, and some give it a size though it has no content.
  const type = stated === 'file' && name.endsWith('/') ? 'folder' : stated;
  const size = type === 'folder' && header.flag !== 'D' ? 0 : Number(text('size') ?? header.size);
  if (!Number.isSafeInteger(size) || size < 0) throw damaged(`${name} has no valid size`);
  return {
    name,
    type: name.includes('\ufffd') && !isUtf8(extended?.get('path') ?? block) ? 'misnamed' : type,
    size,
    mode: header.mode,
    modifiedMs: Number(text('mtime') ?? header.seconds) * 1000,
    target: text('linkpath') ?? header.target,
    position,
  };
}

async function readBlock(stream: ByteSource, offset: number): Promise<Buffer | undefined> {
  const block = Buffer.allocUnsafe(TAR_BLOCK);
  return (await stream.read(block, offset)) < TAR_BLOCK ? undefined : block;
}

function wrongHeader(offset: number): Error {
  return damaged(
    offset === 0
      ? 'it does not start with a tar header'
      : `the tar header at byte ${offset} has a wrong checksum`,
  );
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
