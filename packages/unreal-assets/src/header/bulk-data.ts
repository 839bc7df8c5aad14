import { HeaderCursor } from './cursor.js';
import type { Summary } from './summary.js';

const IN_SEPARATE_FILE = 0x100;
/** Optional, memory-mapped and duplicated payloads lie in other files than the `.ubulk`. */
const IN_ANOTHER_FILE = 0x800 | 0x1000 | 0x4000;
/** The two known forms of the table. The second gives each entry the number of its file. */
const TABLE_VERSIONS = { first: 1, numberedFiles: 2 };
const SMALLEST_ENTRY = 44;

/** Where the last payload of the `.ubulk` ends, by the table that cooks have from UE 5.2 on. 0 if it lists none. */
export function readBulkSize(bytes: Buffer, { cooked, dataResourcesOffset }: Summary): number {
  if (!cooked || dataResourcesOffset <= 0) return 0;
  const cursor = new HeaderCursor(bytes, dataResourcesOffset);
  const version = cursor.i32();
  if (!Object.values(TABLE_VERSIONS).includes(version)) return 0;
  let end = 0;
  for (let left = cursor.count(SMALLEST_ENTRY); left > 0; left--) {
    cursor.skip(4); // flags
    const fileNumber = version === TABLE_VERSIONS.numberedFiles ? bytes[cursor.skip(1)] : 0;
    const offset = cursor.i64();
    cursor.skip(8); // offset of a duplicate
    const size = cursor.i64();
    cursor.skip(12); // decoded size, outer
    const place = cursor.i32() & (IN_SEPARATE_FILE | IN_ANOTHER_FILE);
    if (place === IN_SEPARATE_FILE && fileNumber === 0 && size > 0) end = Math.max(end, offset + size);
  }
  return end;
}
