import { printable } from '@carla/kit';
import picocolors from 'picocolors';

/** How text is rendered. */
export interface TextOptions {
  /** Use terminal colours. */
  color?: boolean;
  /** List every finding in full, passes included, and every row of a long list. */
  verbose?: boolean;
  /** Break lines between words to fit this many columns. */
  width?: number;
}

export type Colors = ReturnType<typeof picocolors.createColors>;

export function colorsFor({ color = false }: TextOptions): Colors {
  return picocolors.createColors(color);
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

const MOST_ROWS_SHOWN = 30;

/** A table that is cut short unless `verbose` is set. */
export function someOf(rows: string[][], { verbose }: TextOptions): string[] {
  if (verbose || rows.length <= MOST_ROWS_SHOWN) return table(rows);
  return [
    ...table(rows.slice(0, MOST_ROWS_SHOWN)),
    `  and ${rows.length - MOST_ROWS_SHOWN} more; --verbose lists them all`,
  ];
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${printable(line)}`);
}
