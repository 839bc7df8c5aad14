import {
  GZIP_END_SIZE,
  GZIP_HEADER,
  INDEX_FOOTER_SIZE,
  readIndexFooter,
  TAR_BLOCK,
  TYPE_LETTERS,
  unwrapIndex,
  type StoredIndex,
} from '@carla/kit';
import { readRange, type ByteSource } from '../../io/byte-source.js';
import { damaged } from '../../io/faults.js';
import { MiB, withinLimit } from '../../io/limits.js';
import { endOf, type TarMember } from '../tar/tar-member.js';
import { parseIndexJson } from './index-json.js';

/** A stretch of the gzip stream that can be inflated on its own. */
export interface Span {
  /** The span's offset in the compressed file. */
  offset: number;
  length: number;
  /** The span's size once inflated. */
  size: number;
  /** The CRC-32 of the tar up to the span's start, and up to its end. */
  checksumBefore: number;
  checksum: number;
}

/** What an archive says about itself, as docs/formats.md describes. Nothing in it is proved yet. */
export interface ArchiveIndex {
  tarSize: number;
  spanSize: number;
  spans: Span[];
  members: TarMember[];
}

type UncheckedIndex = Partial<Record<keyof StoredIndex, unknown>>;

const GZIP_START = GZIP_HEADER.subarray(0, 4);
const MAX_SPAN_SIZE = 16 * MiB;
const MAX_DEFLATE_RATIO = 1032;
const TYPES = new Map<unknown, TarMember['type']>([
  [TYPE_LETTERS.File, 'file'],
  [TYPE_LETTERS.Directory, 'folder'],
  [TYPE_LETTERS.SymbolicLink, 'symbolic link'],
]);

/**
 * Reads the index at the end of a `.tar.gz`. Together with its spans, this accounts for every byte of the file.
 *
 * @returns undefined when there is none, or only one that is of a later version or too large to use
 * @throws {PackagingError} `damaged`
 */
export async function readArchiveIndex(file: ByteSource): Promise<ArchiveIndex | undefined> {
  const footerStart = file.size - INDEX_FOOTER_SIZE;
  if (footerStart < 0) return undefined;
  const footer = readIndexFooter(await readRange(file, footerStart, INDEX_FOOTER_SIZE));
  if (footer === undefined) return undefined;

  withinLimit(footer.size, 'bytes of index');
  const spansEnd = footerStart - footer.storedSize - GZIP_END_SIZE;
  check(spansEnd > GZIP_HEADER.length);
  const stored = await readRange(file, spansEnd, footerStart - spansEnd);
  const payload = unwrapIndex(stored.subarray(GZIP_END_SIZE), footer.checksum);
  check(payload !== undefined);

  const json = await parseIndexJson(payload, spansEnd);
  if (json === 'unwieldy') return undefined;
  check(json !== 'wrong');
  const index = interpret(json);
  check(index.tarSize <= spansEnd * MAX_DEFLATE_RATIO);
  const last = index.spans.at(-1);
  check(last !== undefined && last.offset + last.length === spansEnd && stored.readUInt16LE() === 3);
  check(stored.readUInt32LE(2) === last.checksum && stored.readUInt32LE(6) === index.tarSize % 2 ** 32);
  check(GZIP_START.equals(await readRange(file, 0, GZIP_START.length)));
  return index;
}

export function wrongIndex(): Error {
  return damaged('its index does not agree with its content');
}

function interpret(json: UncheckedIndex): ArchiveIndex {
  const { tarSize, spanSize } = json;
  check(isCount(tarSize) && isCount(spanSize) && spanSize > 0 && spanSize <= MAX_SPAN_SIZE);
  const spans = spansIn(json, tarSize, spanSize);
  const members = membersIn(json);
  const last = members.at(-1);
  check(last !== undefined && endOf(last) < tarSize);
  return { tarSize, spanSize, spans, members };
}

function spansIn(json: UncheckedIndex, tarSize: number, spanSize: number): Span[] {
  const lengths = column(json.spanLengths, isCount, Math.ceil(tarSize / spanSize));
  const checksums = column(json.spanChecksums, isCount, lengths.length);
  let end = GZIP_HEADER.length;
  return lengths.map((length, number) => {
    const [checksumBefore, checksum] = [checksums[number - 1] ?? 0, checksums[number] ?? 0];
    check(length <= 2 * spanSize && checksum < 2 ** 32);
    end += length;
    const size = Math.min(spanSize, tarSize - number * spanSize);
    return { offset: end - length, length, size, checksumBefore, checksum };
  });
}

function membersIn(json: UncheckedIndex): TarMember[] {
  const names = column(json.names, isText);
  withinLimit(names.length, 'entries');
  const types = column(json.types, isText, names.length);
  const headerBlocks = column(json.headerBlocks, isCount, names.length);
  const sizes = column(json.sizes, isCount, names.length);
  const modes = column(json.modes, isCount, names.length);
  const times = column(json.times, (value) => typeof value === 'number', names.length);
  const targets = column(json.targets, isText, names.length);
  let end = 0;
  return names.map((name, number) => {
    const type = TYPES.get(types[number]);
    check(type !== undefined && headerBlocks[number] !== 0);
    const member = {
      name,
      type,
      size: sizes[number] ?? 0,
      mode: modes[number],
      modifiedMs: (times[number] ?? 0) * 1000,
      target: targets[number] ?? '',
      position: end + (headerBlocks[number] ?? 0) * TAR_BLOCK,
    };
    end = endOf(member);
    return member;
  });
}

function column<T>(value: unknown, isItem: (item: unknown) => item is T, length?: number): T[] {
  check(Array.isArray(value) && value.length === (length ?? value.length) && value.every(isItem));
  return value;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function check(condition: boolean): asserts condition {
  if (!condition) throw wrongIndex();
}
