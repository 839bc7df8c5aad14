import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { PackagingError } from '@carla/report';
import {
  BLOCK_SIZE,
  deflateBlocks,
  FINAL_EMPTY_BLOCK,
  MOST_PIECES,
  WINDOW_SIZE,
  type Block,
} from '../gzip/deflate-blocks.js';
import { MemberFile } from '../members/member-file.js';
import type { Member } from '../members/members.js';
import type { WriteOptions } from '../write-options.js';
import { centralHeader, endRecords, isDeflated, localHeader, type Entry } from './records.js';

/** The part of an entry's content that lies in one block. */
interface Piece {
  entry: Entry;
  isFirst: boolean;
  isLast: boolean;
}

/**
 * Writes members as a zip, and returns the size of their content. Small files share a block and large ones are cut
 * into many, so that both keep all threads busy.
 */
export async function writeZip(
  members: readonly Member[],
  file: FileHandle,
  { threads, onRead }: WriteOptions,
): Promise<number> {
  const entries = members.map(toEntry);
  let [next, contentRead, position] = [0, 0, 0];
  let source: MemberFile | undefined;
  let window: Buffer = Buffer.alloc(0);

  const read = (slot: Buffer): Block | undefined => {
    const start = source ? window.copy(slot) : 0;
    const input = slot.subarray(0, start + BLOCK_SIZE);
    const pieces: Piece[] = [];
    const ends: number[] = [];
    for (let end = start; end < input.length && pieces.length < MOST_PIECES;) {
      const entry = entries[next];
      if (entry === undefined) break;
      const isFirst = source === undefined;
      if (entry.member.type === 'File') {
        source ??= new MemberFile(entry.member);
        const from = end;
        while (source.left > 0 && end < input.length) end += source.read(input, end);
        entry.checksum = crc32(input.subarray(from, end), entry.checksum);
        contentRead += end - from;
        window = input.subarray(Math.max(from, end - WINDOW_SIZE), end);
      }
      if (source?.left === 0) {
        source.assertUnchanged();
        source.close();
        source = undefined;
      }
      pieces.push({ entry, isFirst, isLast: source === undefined });
      ends.push(end);
      if (source === undefined) next++;
    }
    onRead(contentRead);
    return pieces.length > 0 ? { start, ends, write: (deflated) => write(pieces, deflated) } : undefined;
  };

  const write = async (pieces: Piece[], deflated: Buffer[]): Promise<void> => {
    const chunks: Buffer[] = [];
    for (const [index, { entry, isFirst, isLast }] of pieces.entries()) {
      const content = isDeflated(entry.member)
        ? [...deflated.slice(index, index + 1), ...(isLast ? [FINAL_EMPTY_BLOCK] : [])]
        : [storedContent(entry.member)];
      entry.compressedSize += lengthOf(content);
      if (isFirst) entry.offset = position;
      // The header of a file that spans blocks was written before its checksum and size were known.
      else if (isLast) await file.writev([localHeader(entry)], entry.offset);
      const own = isFirst ? [localHeader(entry), ...content] : content;
      position += lengthOf(own);
      chunks.push(...own);
    }
    await append(Buffer.concat(chunks));
  };

  // Windows moves the file pointer on a write at a position, so each write here names its own.
  let end = 0;
  const append = async (bytes: Buffer): Promise<void> => {
    for (let done = 0; done < bytes.length;)
      done += (await file.write(bytes, done, bytes.length - done, end + done)).bytesWritten;
    end += bytes.length;
  };

  await deflateBlocks(read, threads).finally(() => source?.close());
  const directory = Buffer.concat(entries.map(centralHeader));
  await append(Buffer.concat([directory, endRecords(entries.length, position, directory.length)]));
  return contentRead;
}

function toEntry(member: Member): Entry {
  if (member.name.includes('\\')) {
    const message = `The name of ${member.source} holds a backslash, which zip readers take for a folder's end.`;
    throw new PackagingError('unsupported', message, { fix: 'Rename it, or write a .tar.gz.' });
  }
  const stored = storedContent(member);
  return { member, offset: 0, checksum: crc32(stored), size: member.size + stored.length, compressedSize: 0 };
}

/** A link's content is the path that it leads to. */
function storedContent({ linkTarget = '' }: Member): Buffer {
  return Buffer.from(linkTarget);
}

function lengthOf(chunks: readonly Buffer[]): number {
  return chunks.reduce((length, chunk) => length + chunk.length, 0);
}
