import { PIECE, type Digestion } from '../../io/digest.js';

/** A record of a fixed size that is recognised by the bytes `mark` at its offset `markAt`. */
export interface RecordForm {
  mark: Buffer;
  markAt: number;
  size: number;
}

// Node looks for a longer needle by its last bytes, which takes five times as long in data that is full of zeros.
const LONGEST_NEEDLE = 7;

/** Visits each record of this form that lies whole within the first `reach` bytes of a file. Use it with `yield*`. */
export function* eachMatch(
  reach: number,
  { mark, markAt, size }: RecordForm,
  visit: (record: Buffer, offset: number) => void,
): Digestion<void> {
  const needle = mark.subarray(0, LONGEST_NEEDLE);
  for (let offset = 0; offset + size <= reach; offset += PIECE) {
    // Pieces overlap, so that every record lies whole in the piece in which it starts.
    const piece = yield [offset, Math.min(PIECE + size - 1, reach - offset)];
    for (let at = piece.indexOf(needle, markAt); at >= 0; at = piece.indexOf(needle, at + 1)) {
      const start = at - markAt;
      if (start + size <= piece.length && holdsAt(piece, at, mark))
        visit(piece.subarray(start, start + size), offset + start);
    }
  }
}

function holdsAt(bytes: Buffer, at: number, mark: Buffer): boolean {
  for (let place = LONGEST_NEEDLE; place < mark.length; place++)
    if (bytes[at + place] !== mark[place]) return false;
  return true;
}
