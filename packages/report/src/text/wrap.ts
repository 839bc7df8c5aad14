import { stripVTControlCharacters } from 'node:util';

const LEAST_ROOM = 32;
// Lines that people copy or count on: a command, and a quoted line of a log.
const VERBATIM = /^\s*(\$ |>? *\d+ \| )/;
const LAST_COLUMN = /^(?:.*\S {2,}| *)(?:(?:Error|Fix|Note|Warning): )?/;
// A command in a fix counts as one word, so that it can be pasted. It stands in quotes, or ends the line after a colon.
const WORD = /( *)("carla-package [^"]*"[^ ]*|(?<=: )carla-package .*|[^ ]+)/g;

/** Breaks long lines between words, and hangs the rest under the line's last column. A long path stays whole. */
export function wrap(text: string, width: number | undefined): string {
  if (width === undefined) return text;
  return text.replace(/.+/g, (line) => wrapLine(line, width));
}

function wrapLine(line: string, width: number): string {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= width || VERBATIM.test(plain)) return line;
  const column = LAST_COLUMN.exec(plain)?.[0].length ?? 0;
  const indent = width - column >= LEAST_ROOM ? column : 4;
  let used = 0;
  return line.replace(WORD, (_, gap: string, word: string) => {
    const length = stripVTControlCharacters(word).length;
    const breaks = used > indent && used + gap.length + length > width;
    used = (breaks ? indent : used + gap.length) + length;
    return (breaks ? `\n${' '.repeat(indent)}` : gap) + word;
  });
}
