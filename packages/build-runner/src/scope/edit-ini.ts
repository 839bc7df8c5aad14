import { PACKAGING_SECTION, parsePackagingSettings } from '@carla/env-probe';
import { decodeText } from '@carla/kit';

/** A line of an ini file, with the line break before it. Its text is Latin-1, so each character is one byte. */
interface Line {
  text: string;
  /** Whether it is the packaging section's header or one of its settings. */
  isPackaging: boolean;
}

/** An ini file after a change, and the lines that differ. */
export interface IniEdit {
  ini: Buffer;
  added: string[];
  removed: string[];
}

const HEADER = /^(?:\xEF\xBB\xBF)?\s*\[([^\]]*)\]/;
const MAP_LINE = /^\s*([-+!.]?)\s*MapsToCook\s*=/i;

/**
 * Adds lines at the end of an ini file's packaging section, where no earlier `!` or `-` line can undo them.
 * Every other byte stays, and the new lines end as the file's do.
 */
export function addPackagingLines(ini: Buffer, added: readonly string[]): Buffer {
  if (added.length === 0) return ini;
  return editLines(ini, (lines) => {
    const last = lines.findLastIndex(({ isPackaging }) => isPackaging);
    return insertAfter(lines, last, added);
  });
}

/**
 * Makes `MapsToCook` hold these package paths. The lines of other maps go, and new ones follow the last that is left.
 * Every other byte stays.
 */
export function setMapsToCook(original: Buffer, maps: readonly string[]): IniEdit {
  const isIn = (list: readonly string[], map: string): boolean =>
    list.some((other) => other.toLowerCase() === map.toLowerCase());
  const mapsIn = (text: string): string[] => parsePackagingSettings([text]).mapsToCook;
  const isMapLine = ({ text, isPackaging }: Line): boolean => isPackaging && MAP_LINE.test(text);
  const isUnwanted = (line: Line): boolean =>
    isMapLine(line) && mapsIn(`[${PACKAGING_SECTION}]${textOf([line])}`).some((map) => !isIn(maps, map));

  let [added, removed]: [string[], string[]] = [[], []];
  const ini = editLines(original, (lines) => {
    const left = mapsIn(textOf(lines.filter((line) => !isUnwanted(line))));
    added = maps.filter((map) => !isIn(left, map)).map((map) => `+MapsToCook=(FilePath="${map}")`);
    removed = lines.filter(isUnwanted).map((line) => textOf([line]).trim());
    const last = lines.findLastIndex(lines.some(isMapLine) ? isMapLine : ({ isPackaging }) => isPackaging);
    return insertAfter(lines, last, added).filter((line) => !isUnwanted(line));
  });
  return { ini, added, removed };
}

function editLines(ini: Buffer, edit: (lines: Line[]) => Line[]): Buffer {
  const mark = ini.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') {
    // A UTF-16 file is edited as UTF-8, and written back in its own byte order.
    const edited = editLines(Buffer.from(decodeText(ini)), edit).toString();
    const bytes = Buffer.from(`\uFEFF${edited}`, 'utf16le');
    return mark === 'feff' ? bytes.swap16() : bytes;
  }

  let inSection = false;
  const texts = ini.toString('latin1').split(/(?=\r|(?<!\r)\n)/);
  const lines = texts.map((text) => {
    const header = HEADER.exec(text)?.[1];
    if (header !== undefined) inSection = header.trim().toLowerCase() === PACKAGING_SECTION.toLowerCase();
    return { text, isPackaging: inSection && !/^\s*([;#]|$)/.test(text) };
  });
  return bytesOf(edit(lines));
}

/** @param index -1 when the file has no packaging section, which is then added at its end */
function insertAfter(lines: Line[], index: number, added: readonly string[]): Line[] {
  if (added.length === 0) return lines;
  const newline = /\r\n|\r|\n/.exec(textOf(lines))?.[0] ?? '\n';
  const toLine = (text: string): Line => ({
    text: Buffer.from(newline + text).toString('latin1'),
    isPackaging: true,
  });
  if (index < 0) return [...lines, ...[`[${PACKAGING_SECTION}]`, ...added, ''].map(toLine)];
  return lines.toSpliced(index + 1, 0, ...added.map(toLine));
}

function bytesOf(lines: readonly Line[]): Buffer {
  return Buffer.from(lines.map(({ text }) => text).join(''), 'latin1');
}

function textOf(lines: readonly Line[]): string {
  return decodeText(bytesOf(lines));
}
