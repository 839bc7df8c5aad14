import { stripVTControlCharacters } from 'node:util';

// Room for the reason of a crash, and for the call stack that a Development server prints after it.
const KEPT_CHARACTERS = 65_536;
const LINE_CHARACTERS = 300;

/** The end of a program's output, in bounded memory. */
export class OutputTail {
  text = '';

  add(piece: string): void {
    this.text = (this.text + piece).slice(-KEPT_CHARACTERS);
  }
}

/** The last lines of some output as one line that is safe to show in a terminal. */
export function lastLines(text: string, count: number): string {
  return stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trim())
    .filter(Boolean)
    .slice(-count)
    .map((line) => line.slice(-LINE_CHARACTERS))
    .join(' | ');
}
