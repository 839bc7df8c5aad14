export * from './archive-index.js';
export { Cursor } from './binary/cursor.js';
export { i32, i64, u24, u24BigEndian, u32, u40BigEndian, u8 } from './binary/numbers.js';
export { isSystemError, Refusal, unlessRefused } from './errors.js';
export { isWithin, leavesPackage, liesBeside, realPath } from './files/bounds.js';
export * from './files/endings.js';
export {
  isFile,
  isFolder,
  isSamePlace,
  listFolder,
  matchPaths,
  mayAccess,
  nearestExisting,
} from './files/files.js';
export { parseJson, readJson } from './files/json-file.js';
export { isLfsPointer, LFS_FIX, LFS_POINTER_LIMIT } from './files/lfs.js';
export { listEntries, placeAt, walkFiles, type Place } from './files/listing.js';
export { makeFolders } from './files/make-folders.js';
export { safePath } from './files/safe-path.js';
export { startPool, TASKS_PER_THREAD } from './pool.js';
export { Progress } from './progress.js';
export { firstWhere } from './search.js';
export { hashPieces } from './hash-pieces.js';
export { FolderTotals } from './sizes/folder-totals.js';
export { Largest, MOST_NAMED } from './sizes/largest.js';
export { decodeText, readText, StreamDecoder } from './text/decode.js';
export { iniList, iniPackagePath, iniValue } from './text/ini.js';
export { briefList, counted } from './wording/amounts.js';
export { kindOfChange, signedBytes, signedChange, type Change } from './wording/change.js';
export { printable } from './wording/printable.js';
export { nearNames, suggest } from './wording/suggest.js';
export { mapTexts } from './map-texts.js';
export { isUrl, looksLikeUrl, shownAs } from './urls.js';
