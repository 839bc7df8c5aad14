import picocolors from 'picocolors';

/** How text is rendered. */
export interface TextOptions {
  /** Use terminal colours. */
  color?: boolean;
  /** Also list the checks that passed, where a report would only count them. */
  verbose?: boolean;
}

export type Colors = ReturnType<typeof picocolors.createColors>;

export function colorsFor({ color = false }: TextOptions): Colors {
  return picocolors.createColors(color);
}

// Control codes, and the marks that reorder text on screen.
const ACTS_ON_TERMINAL = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Text from a file, a log or a user, with everything that a terminal would act on spelt out. */
export function printable(text: string): string {
  return text.replace(ACTS_ON_TERMINAL, (character) => {
    const code = character.charCodeAt(0).toString(16);
    if (character === '\t') return ' ';
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, '0')}`;
  });
}

/** Joins blocks of lines with a blank line between them, leaving out empty blocks. */
export function paragraphs(...blocks: string[][]): string {
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => `${block.join('\n')}\n`)
    .join('\n');
}

/** Rows aligned in columns. `paint` colours a cell after it has been padded. */
export function table(
  rows: string[][],
  paint: (cell: string, row: number) => string = (cell) => cell,
): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return cells.map((row, index) => {
    const padded = row.map((cell, column) =>
      column === row.length - 1 ? cell : cell.padEnd(widths[column] ?? 0),
    );
    return `  ${padded.map((cell) => paint(cell, index)).join('  ')}`;
  });
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}
