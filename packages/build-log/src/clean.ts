import { stripVTControlCharacters } from 'node:util';

// What CI services, Docker, the editor and UAT's own log file put before a line.
const PREFIXES = [
  /\[[\d .:/TZ+-]*[.:][\d .:TZ+-]*\](?:\[ *\d+\])?[:WEi]{0,2}(?= )/,
  /\d*\[\d[\d.:-]+\]\[ *\d+\]/,
  /(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d+ )?\d\d:\d\d:\d\d[\d.,:Z+-]*(?: \d\d[OE]\+?(?= )| \|)?/,
  // Docker Compose, BuildKit on a terminal, and BuildKit's repeat of a failed step.
  /[a-z][\w.-]{0,60}[-_]\d+ +\||=> => #|\d+\.\d{1,3}(?= )/,
  /#\d+ \d+\.\d+|##\[\w+\]|\d*>(?!>)/,
  /(?:UATHelper: [\w ]+\([\w ()-]+\)|(?:Log|ProcessResult|CommandUtils|InternalUtils|Program)\.\w+):/,
];
const PREFIX = new RegExp(`^(?:${PREFIXES.map(({ source }) => source).join('|')})\\s*`);
const JOB_AND_STEP = /^(?:[^\t]{1,80}\t){2}(?=\d{4}-)/;
const MAX_PREFIXES = 4;
const CONTROLS = /[^\P{Cc}\t]/gu;

/** A line as a terminal would show it: no colour codes and no control characters. */
export function plainText(raw: string): string {
  return (raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw).replace(CONTROLS, '');
}

/** What the tool itself wrote on a line of plain text: no indent and no timestamps. */
export function messageOf(plain: string): string {
  let message = (plain.includes('\t') ? plain.replace(JOB_AND_STEP, '') : plain).trim();
  for (let count = 0; count < MAX_PREFIXES; count++) {
    const prefix = PREFIX.exec(message);
    if (prefix === null) break;
    message = message.slice(prefix[0].length);
  }
  return message;
}
