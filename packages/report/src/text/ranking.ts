import { counted } from '@carla/kit';
import { colorsFor, table, type TextOptions } from './style.js';

/** Pads the cells of some columns on the left, so that sizes line up. */
export function alignRight(rows: string[][], columns: readonly number[]): string[][] {
  const widths = new Map(
    columns.map((column) => [
      column,
      rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    ]),
  );
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths.get(column) ?? 0)));
}

/** How the first items of a list are shown. */
export interface Ranking<Item> {
  title: string;
  /** How many are shown without `verbose`. */
  most: number;
  row: (item: Item) => string[];
  /** The columns that hold amounts. */
  right?: readonly number[];
}

/** A titled table of a list's first items; nothing for an empty list. Only the rows that show are made. */
export function ranking<Item>(
  items: readonly Item[],
  { title, most, row, right = [] }: Ranking<Item>,
  options: TextOptions,
): string[] {
  if (items.length === 0) return [];
  const shown = options.verbose ? items : items.slice(0, most);
  const rest = items.length - shown.length;
  const colors = colorsFor(options);
  return [
    `  ${colors.bold(title)}`,
    ...table(alignRight(shown.map(row), right)).map((line) => `  ${line.trimEnd()}`),
    ...(rest === 0 ? [] : [colors.dim(`    and ${counted(rest, 'more', 'more')}; --verbose lists them`)]),
  ];
}
