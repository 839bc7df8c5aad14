import type { Digester, Digestion } from '../../io/digest.js';
import { KiB } from '../../io/limits.js';
import { eachMatch } from './each-match.js';

/** What can be read from a `.uexp` without its header, which may come later in an archive. */
export interface ExportsFile {
  /** Whether it ends with the package tag, as every sound `.uexp` does. A file of zeros does not. */
  hasEndTag: boolean;
  /** Whether it starts with more zeros than any object's properties do, as after an unfinished download. */
  isBlank: boolean;
  /** Where the last texture mip that it keeps in a `.ubulk` ends. Only UE4 records that here. */
  lastMip: { end: number; isAfterExports: boolean } | undefined;
}

export const EXPORTS_FILE = /\.uexp$/i;
export const END_TAG: Buffer = Buffer.from('c1832a9e', 'hex');

/**
 * The first bytes of a mip record whose data is in the `.ubulk`: a 1, and the flags. A count, a size, an offset, a
 * width and a height follow.
 */
const MIP_START = Buffer.from('010000000105', 'hex');
const MIP_RECORD_SIZE = 32;
const OFFSET_IS_FINAL = 0x10000;
const LARGEST_SIDE = 16_384;
/**
 * How far to search in a file with one texture, which lists its mips at the start. A map's light data has textures
 * throughout.
 */
const LONE_TEXTURE_REACH = 4 * KiB;
const LIGHT_DATA = /_BuiltData\.uexp$/i;
// An object without properties can be a dozen zeros, so a shorter run proves nothing.
const BLANK_START = Buffer.alloc(512);
// Most files give this result, and sharing it saves an object for each.
const PLAIN: ExportsFile = { hasEndTag: true, isBlank: false, lastMip: undefined };

export const exportsFiles: Digester<ExportsFile> = {
  wants: (path) => EXPORTS_FILE.test(path),
  *digest(size, path) {
    const dataSize = Math.max(0, size - END_TAG.length);
    const isBlank = BLANK_START.equals(yield [0, BLANK_START.length]);
    const lastMip = yield* findLastMip(
      LIGHT_DATA.test(path) ? dataSize : Math.min(dataSize, LONE_TEXTURE_REACH),
    );
    const hasEndTag = END_TAG.equals(yield [dataSize, END_TAG.length]);
    return hasEndTag && !isBlank && lastMip === undefined ? PLAIN : { hasEndTag, isBlank, lastMip };
  },
};

function* findLastMip(reach: number): Digestion<ExportsFile['lastMip']> {
  let last: ExportsFile['lastMip'];
  yield* eachMatch(reach, { mark: MIP_START, markAt: 0, size: MIP_RECORD_SIZE }, (record) => {
    const [count, size] = [record.readInt32LE(8), record.readInt32LE(12)];
    const sides = [record.readInt32LE(24), record.readInt32LE(28)];
    if (size <= 0 || count !== size || sides.some((side) => side < 1 || side > LARGEST_SIDE)) return;
    const end = Number(record.readBigInt64LE(16)) + size;
    if (last === undefined || end > last.end)
      last = { end, isAfterExports: (record.readUInt32LE(4) & OFFSET_IS_FINAL) === 0 };
  });
  return last;
}
