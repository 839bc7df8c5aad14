import { damaged } from '../../io/faults.js';
import { withinLimit } from '../../io/limits.js';

/** The records of a pax header, as bytes: a name may hold line breaks, and need not be UTF-8. */
export function readPaxRecords(bytes: Buffer): [key: string, value: Buffer][] {
  const records: [string, Buffer][] = [];
  for (let start = 0; start < bytes.length && bytes[start] !== 0;) {
    const [prefix = '', length = '', key = ''] =
      /^(\d+) ([^=]*)=/.exec(bytes.toString('latin1', start, start + 1024)) ?? [];
    const end = start + Number(length);
    if (end <= start + prefix.length || end > bytes.length)
      throw damaged('it has a pax header that is malformed');
    records.push([key, bytes.subarray(start + prefix.length, end - 1)]);
    withinLimit(records.length, 'records in a pax header');
    start = end;
  }
  return records;
}
