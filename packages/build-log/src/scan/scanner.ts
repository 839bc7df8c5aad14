import { CR, LF, Line, REACH, type Window } from './line.js';
import type { Prefilter } from './prefilter.js';
import { refuseBinary } from './refuse-binary.js';

const WINDOW = 1 << 20;
// Kept on both sides of the scanned part, so that a line and its context never fall off the window.
const MARGIN = 8 * REACH;

/** Takes a log in pieces of any size. */
export interface Scanner {
  write(chunk: Uint8Array): void;
  /** Gives the last line that is not blank, if there is one. */
  end(): Line | undefined;
}

/** Slides a fixed window over a log, and calls `onLine` with each line and the patterns that may match it. */
export function createScanner(
  prefilter: Prefilter,
  onLine: (line: Line, patterns: ReadonlySet<number>) => void,
): Scanner {
  const store = Buffer.allocUnsafe(WINDOW);
  let filled = 0;
  let scanned = 0;
  let window: Window | undefined;
  let current: { line: Line; patterns: Set<number> } | undefined;
  const count = { upTo: 0, line: 1 };

  function lineAt(view: Window, position: number): Line {
    return new Line(view, position, advanceCount(view, position));
  }

  function advanceCount({ bytes, ending }: Window, position: number): number {
    if (position >= count.upTo) count.line += countByte(bytes, ending, count.upTo, position);
    else count.line -= countByte(bytes, ending, position, count.upTo);
    count.upTo = position;
    return count.line;
  }

  function deliver(): void {
    if (current !== undefined) onLine(current.line, current.patterns);
    current = undefined;
  }

  function scan(to: number): Window {
    const bytes = store.subarray(0, filled);
    if (window === undefined) refuseBinary(bytes);
    const view = (window = { bytes, ending: window?.ending ?? endingOf(bytes) });
    // Stop at the end of a line, so that all hits on one line are delivered together.
    const lineEnd = bytes.subarray(to, to + REACH).indexOf(view.ending);
    const stop = to + lineEnd + 1;
    prefilter(bytes, scanned, stop + 1, (position, pattern) => {
      if (position < scanned || position >= stop) return;
      if (current !== undefined && position >= current.line.end) deliver();
      current ??= { line: lineAt(view, position), patterns: new Set() };
      current.patterns.add(pattern);
    });
    deliver();
    scanned = stop;
    return view;
  }

  return {
    write(chunk) {
      for (let offset = 0; offset < chunk.length;) {
        const piece = chunk.subarray(offset, offset + WINDOW - filled);
        store.set(piece, filled);
        filled += piece.length;
        offset += piece.length;
        if (filled < WINDOW) continue;
        advanceCount(scan(WINDOW - MARGIN), scanned);
        store.copyWithin(0, scanned - MARGIN);
        filled -= scanned - MARGIN;
        count.upTo = scanned = MARGIN;
      }
    },
    end() {
      const view = scan(filled);
      const last = view.bytes.findLastIndex((byte) => byte > 0x20);
      return last < 0 ? undefined : lineAt(view, last);
    },
  };
}

/** Lines are numbered as grep numbers them, unless CR is all that the log has. */
function endingOf(head: Buffer): Window['ending'] {
  const body = head.subarray(0, -2);
  return !body.includes(LF) && body.includes(CR) ? CR : LF;
}

/** Counts how often a byte occurs. It tests four at a time, since the whole log passes through here. */
function countByte(bytes: Buffer, byte: number, from: number, to: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const repeated = byte * 0x01010101;
  let total = 0;
  let at = from;
  for (; at + 4 <= to; at += 4) {
    const word = view.getInt32(at, true) ^ repeated;
    const zeroBytes = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
    total += Math.imul(zeroBytes >>> 7, 0x01010101) >>> 24;
  }
  for (; at < to; at++) if (bytes[at] === byte) total++;
  return total;
}
