import { printable } from '@carla/kit';

// A word or a number, with the punctuation of a sentence around it. No dialect of Markdown gives these a meaning.
const PLAIN_WORD =
  /^(?!\(?www)\(?(?:→|[+-]?\d+(?:[.,:]\d+)*%?|[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*)\)?[.,;:]?$/iu;
// GitHub refuses a job summary over 1 MiB, and a release page over 125,000 characters.
const MOST_ROWS = 100;

/**
 * Text that stays text within a line or a table cell. It must not start a line, where `1.` would start a list.
 * Any word that is not plain becomes a code span: GitHub links `@names`, `#12` and addresses even when they are escaped.
 */
export function inline(text: string): string {
  const words = printable(text).split(' ');
  // Parsers disagree on a `|` in a code span in a table, so it stands outside, as an entity.
  return words
    .map((word) => (PLAIN_WORD.test(word) ? word : word.split('|').map(code).join('&#124;')))
    .join(' ');
}

function code(text: string): string {
  if (text === '') return '';
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  return longestRun === 0 ? fence + text + fence : `${fence} ${text} ${fence}`;
}

/** A table of plain texts; nothing without rows. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const shown = rows.slice(0, MOST_ROWS).map((cells) => line(cells.map(inline)));
  const rest = rows.length - shown.length;
  return blocks(
    [line(headings), line(headings.map(() => '---')), ...shown].join('\n'),
    rest > 0 ? `Not shown: ${rest} more. The JSON report has them all.` : '',
  );
}

/** A body under its heading; nothing without a body. */
export function section(title: string, body: string): string {
  return body === '' ? '' : blocks(`### ${inline(title)}`, body);
}

/** Joins blocks with a blank line between them, leaving out empty ones. */
export function blocks(...all: string[]): string {
  return all.filter((block) => block !== '').join('\n\n');
}
