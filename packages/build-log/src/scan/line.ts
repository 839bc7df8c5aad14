import type { Diagnosis } from '@carla/report';
import { messageOf, plainText } from '../clean.js';

export const LF = 0x0a;
export const CR = 0x0d;
/** How many bytes of a line are read on each side of a prefilter hit. */
export const REACH = 4096;

const CONTEXT_LINES = 2;
const CONTEXT_WIDTH = 400;
const WRAPPED_LINES = 2;
const NEW_RECORD = /^(?:$|[\w./+-]+(?:\[\d+\])?: |-?\[|\*\*\*|-- )/;

/** The bytes of a log that are in memory. */
export interface Window {
  bytes: Buffer;
  /** The byte that ends a line, for numbering lines. */
  ending: typeof LF | typeof CR;
}

/** One line of a window, valid until the window moves. A lone CR also ends a line, because progress meters redraw with it. */
export class Line {
  readonly start: number;
  readonly end: number;
  /** The text without colour codes, indent and timestamps. */
  readonly message: string;
  private joined: string[] | undefined;

  constructor(
    private readonly window: Window,
    private readonly position: number,
    /** 1-based. */
    readonly number: number,
  ) {
    this.start = edge(window.bytes, position, -1);
    this.end = edge(window.bytes, position, 1);
    this.message = messageOf(plainText(window.bytes.toString('utf8', this.start, this.end)));
  }

  /** Whether a match starts on this line, even one that a terminal or a tool wrapped on to the next. */
  starts(pattern: RegExp): boolean {
    if (pattern.test(this.message)) return true;
    this.joined ??= this.unwrap();
    return this.joined.some((text) => (pattern.exec(text)?.index ?? Infinity) < this.message.length);
  }

  /** The line above or below, as a terminal would leave it; undefined at the edge of the log. */
  neighbour(step: 1 | -1): Line | undefined {
    const { bytes, ending } = this.window;
    const lastBefore = (at: number): number => (at <= 0 ? -1 : bytes.lastIndexOf(ending, at - 1));
    const between = step === 1 ? bytes.indexOf(ending, this.end) : lastBefore(this.start);
    if (between < 0 || (step === 1 && between + 1 >= bytes.length)) return undefined;
    const start = step === 1 ? between + 1 : lastBefore(between) + 1;
    const text = bytes.subarray(start, start + REACH);
    const end = text.includes(ending) ? text.indexOf(ending) : text.length;
    const overwritten = text.subarray(0, Math.max(0, end - 1)).lastIndexOf(CR) + 1;
    return new Line(this.window, start + overwritten, this.number + step);
  }

  /** This line and its neighbours. */
  context(): Diagnosis['context'] {
    const { bytes, ending } = this.window;
    // Of a very long line, the part around the hit is shown.
    const from = this.position - this.start > CONTEXT_WIDTH ? this.position - CONTEXT_WIDTH / 2 : this.start;
    const lines = [{ line: this.number, text: (from > this.start ? '…' : '') + this.textFrom(from) }];
    let before = this.start === 0 ? -1 : bytes.lastIndexOf(ending, this.start - 1);
    let after = bytes.indexOf(ending, this.end);
    for (let distance = 1; distance <= CONTEXT_LINES; distance++) {
      if (before >= 0) {
        const start = before === 0 ? 0 : bytes.lastIndexOf(ending, before - 1) + 1;
        lines.unshift({ line: this.number - distance, text: this.textFrom(start) });
        before = start - 1;
      }
      if (after >= 0 && after + 1 < bytes.length) {
        lines.push({ line: this.number + distance, text: this.textFrom(after + 1) });
        after = bytes.indexOf(ending, after + 1);
      }
    }
    return lines.map(({ line, text }) => ({ line, text: shorten(text.replace('\uFEFF', '').trimEnd()) }));
  }

  private textFrom(start: number): string {
    return plainText(this.window.bytes.toString('utf8', start, edge(this.window.bytes, start, 1)));
  }

  /** The message joined to the lines that continue it, both with and without a space: a wrap may split a word. */
  private unwrap(): string[] {
    const { bytes } = this.window;
    const parts = [this.message];
    for (let end = this.end; parts.length <= WRAPPED_LINES && isBreak(bytes[end]);) {
      const start = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
      const next = messageOf(this.textFrom(start));
      if (NEW_RECORD.test(next) && !parts.at(-1)?.endsWith(':')) break;
      parts.push(next);
      end = edge(bytes, start, 1);
    }
    const [first = '', second, third = ''] = parts;
    if (second === undefined) return [];
    return [' ', ''].flatMap((a) => [' ', ''].map((b) => first + a + second + b + third));
  }
}

/** Text short enough for a report. */
export function shorten(text: string): string {
  return text.length > CONTEXT_WIDTH ? `${text.slice(0, CONTEXT_WIDTH)}…` : text;
}

function isBreak(byte: number | undefined): boolean {
  return byte === LF || byte === CR;
}

function edge(bytes: Buffer, position: number, step: 1 | -1): number {
  const limit = step === 1 ? Math.min(bytes.length, position + REACH) : Math.max(0, position - REACH);
  const lookBack = step === 1 ? 0 : 1;
  let at = Math.min(position, bytes.length);
  while (at !== limit && !isBreak(bytes[at - lookBack])) at += step;
  return at;
}
