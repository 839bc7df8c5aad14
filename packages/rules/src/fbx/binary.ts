import { decodeText } from '@carla/kit';
import {
  MAX_DEPTH,
  VALUE_BYTES,
  type RecordFault,
  type RecordVisitor,
  type SeekableFile,
} from './records.js';

export const BINARY_MAGIC = 'Kaydara FBX Binary  \0\x1a';

const FILE_HEADER = 27;
const WINDOW = 64 * 1024;
// The widest record header, the longest name, and the values that are looked at.
const RECORD_START = 25 + 255 + VALUE_BYTES;

/** Walks a binary FBX from one record header to the next, and so never reads the arrays between them. */
export async function walkBinary(
  file: SeekableFile,
  visitor: RecordVisitor,
): Promise<RecordFault | undefined> {
  let window = viewOf(await file.read(0, WINDOW));
  let windowStart = 0;
  if (window.byteLength < FILE_HEADER) return 'cut';
  const isLittleEndian = window.getUint8(22) === 0;
  const width = window.getUint32(23, isLittleEndian) >= 7500 ? 8 : 4;
  const headerSize = 3 * width + 1;
  const numberAt = (at: number): number =>
    width === 8 ? Number(window.getBigUint64(at, isLittleEndian)) : window.getUint32(at, isLittleEndian);

  const parentEnds: number[] = [];
  for (let position = FILE_HEADER; ;) {
    while (parentEnds.at(-1) === position) parentEnds.pop();
    if (Math.min(position + RECORD_START, file.size) > windowStart + window.byteLength)
      [window, windowStart] = [viewOf(await file.read(position, WINDOW)), position];
    const at = position - windowStart;
    if (at + headerSize > window.byteLength) return 'cut';

    const parentEnd = parentEnds.at(-1);
    const nameLength = window.getUint8(at + 3 * width);
    // A header of zeros closes a list of records.
    if (numberAt(at) === 0 && nameLength === 0) {
      if (parentEnd === undefined) return undefined;
      if (position + headerSize !== parentEnd) return 'damaged';
      position = parentEnd;
      continue;
    }
    const valuesLength = numberAt(at + 2 * width);
    const children = position + headerSize + nameLength + valuesLength;
    // A record without children may leave its end offset at zero.
    const end = numberAt(at) || children;
    if (children > end || end > (parentEnd ?? Infinity)) return 'damaged';
    if (end > file.size) return 'cut';
    if (parentEnds.length === MAX_DEPTH) return 'tooDeep';

    if (visitor.open(textOf(partOf(window, at + headerSize, nameLength)), parentEnds.length)) {
      const values = partOf(window, at + headerSize + nameLength, Math.min(valuesLength, VALUE_BYTES));
      visitor.values(readValues(values, isLittleEndian));
    }
    parentEnds.push(end);
    position = children;
  }
}

/** Reads ids and text, up to the first value of another type. */
function readValues(bytes: DataView, isLittleEndian: boolean): string[] {
  const values: string[] = [];
  for (let at = 0; at + 5 <= bytes.byteLength;) {
    const type = String.fromCharCode(bytes.getUint8(at));
    if (type === 'L' && at + 9 <= bytes.byteLength) {
      values.push(String(bytes.getBigInt64(at + 1, isLittleEndian)));
      at += 9;
    } else if (type === 'S' || type === 'R') {
      const length = bytes.getUint32(at + 1, isLittleEndian);
      // What an ASCII file writes as `Model::Name` is stored as the name, the bytes 0 and 1, and then `Model`.
      const parts = textOf(partOf(bytes, at + 5, length)).split('\0\x01');
      values.push(parts.reverse().join('::'));
      at += 5 + length;
    } else break;
  }
  return values;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function textOf({ buffer, byteOffset, byteLength }: DataView): string {
  return decodeText(new Uint8Array(buffer, byteOffset, byteLength));
}

/** A part of a view, shortened where the view ends. */
function partOf(view: DataView, at: number, length: number): DataView {
  const start = Math.min(at, view.byteLength);
  return new DataView(view.buffer, view.byteOffset + start, Math.min(length, view.byteLength - start));
}
