import { eachPiece, type Digestion } from '../../io/digest.js';
import { unsupported } from '../../io/faults.js';
import { KiB, MiB } from '../../io/limits.js';
import { DYNAMIC, LOAD, offsetOf, readSegments, u64, UNUSUAL_LINKER } from './elf-header.js';
import { PROGRAM_HEAD } from './program-format.js';

/** What a Linux binary asks of the dynamic linker. */
export interface DynamicSection {
  needed: string[];
  /** The folders in `RPATH` and `RUNPATH`, as written. */
  searchPaths: string[];
}

const [NEEDED, STRING_TABLE, STRING_TABLE_SIZE, RPATH, RUNPATH] = [1, 5, 10, 15, 29];
const LONGEST_NAME = 4 * KiB;
const MAX_CANDIDATES = 10_000;
const NAME_MARKS = ['.so', 'ORIGIN', '/lib'].map((mark) => Buffer.from(mark));

/**
 * Reads the dynamic section of a 64-bit ELF file without going back, because an archive cannot be rewound. The string
 * table comes before that section and can take tens of megabytes. So only the strings that look like a library or a
 * folder are kept.
 *
 * @param visit sees the first segment, which holds the symbol names, in pieces that overlap
 */
export function* readDynamicSection(size: number, visit: (piece: Buffer) => void): Digestion<DynamicSection> {
  const segments = readSegments(yield [0, PROGRAM_HEAD], size);
  const dynamic = segments.find(({ type }) => type === DYNAMIC);
  if (dynamic === undefined) return { needed: [], searchPaths: [] };

  const strings = new Map<number, string>();
  const scan = function* (start: number, end: number): Digestion<void> {
    let tail: Buffer = Buffer.alloc(0);
    let at = start;
    yield* eachPiece(
      end,
      (piece) => {
        // A string may span two pieces. Only the bytes around that boundary are copied.
        const seam = Buffer.concat([tail, piece.subarray(0, LONGEST_NAME)]);
        collectNames(seam, at - tail.length, strings);
        collectNames(piece, at, strings);
        for (const part of [seam, piece]) visit(part);
        tail = Buffer.from(piece.subarray(-LONGEST_NAME));
        at += piece.length;
      },
      start,
    );
  };
  const first = segments.find(({ type }) => type === LOAD);
  yield* scan(0, Math.min(dynamic.offset, first === undefined ? 0 : first.offset + first.size));

  const entries = readEntries(yield [dynamic.offset, Math.min(dynamic.size, MiB)]);
  const values = (...tags: number[]): number[] =>
    entries.flatMap(([tag, value]) => (tags.includes(tag) ? value : []));
  const [[address = 0], [length = 0]] = [values(STRING_TABLE), values(STRING_TABLE_SIZE)];
  const table = offsetOf(address, segments) ?? address;
  // patchelf moves the string table to the end of the file, after the dynamic section.
  if (table >= dynamic.offset) yield* scan(table, Math.min(size, table + length));

  const needed = values(NEEDED).flatMap((offset) => nameAt(table + offset, strings) ?? []);
  if (needed.length < values(NEEDED).length)
    throw unsupported('its library names are not where linkers put them', UNUSUAL_LINKER);
  return {
    needed,
    searchPaths: values(RPATH, RUNPATH).flatMap(
      (offset) => nameAt(table + offset, strings)?.split(':') ?? [],
    ),
  };
}

function readEntries(section: Buffer): [tag: number, value: number][] {
  const entries: [number, number][] = [];
  for (let at = 0; at + 16 <= section.length && u64(section, at) !== 0; at += 16)
    entries.push([u64(section, at), u64(section, at + 8)]);
  return entries;
}

/**
 * Collects the strings that end within these bytes and look like a library or a folder. Each is stored under the offset
 * of its end.
 */
function collectNames(bytes: Buffer, offset: number, strings: Map<number, string>): void {
  for (const mark of NAME_MARKS) {
    for (let at = bytes.indexOf(mark); at >= 0 && strings.size < MAX_CANDIDATES;) {
      const end = bytes.indexOf(0, at);
      if (end < 0) break;
      const start = Math.max(bytes.lastIndexOf(0, at) + 1, end - LONGEST_NAME);
      if (!strings.has(offset + end)) strings.set(offset + end, bytes.toString('latin1', start, end));
      at = bytes.indexOf(mark, end);
    }
  }
}

/** The string at an offset. A linker may point into the middle of a longer string, to share its ending. */
function nameAt(offset: number, strings: ReadonlyMap<number, string>): string | undefined {
  for (let length = 1; length <= LONGEST_NAME; length++) {
    const text = strings.get(offset + length);
    if (text !== undefined) return text.length < length ? undefined : text.slice(-length);
  }
  return undefined;
}
