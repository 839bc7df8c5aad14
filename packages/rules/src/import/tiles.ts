/** The column and row of a tile. */
export interface TilePlace {
  x: number;
  y: number;
}

/** The place that a name such as `Harbor_Tile_1_0.fbx` gives a tile. */
export function tilePlaceOf(fileName: string): TilePlace | undefined {
  const [, x, y] = /_Tile_(0|[1-9]\d*)_(0|[1-9]\d*)(?!\d)/i.exec(fileName) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y) };
}

/**
 * The tiles that CARLA's import drops without a word. It takes each row from column 0 up to the first gap, and stops
 * at the first row that lacks column 0.
 */
export function tilesBeyondGap<T extends TilePlace>(tiles: readonly T[]): T[] {
  const present = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const rowLengths: number[] = [];
  for (let y = 0; present.has(`0,${y}`); y++) {
    let length = 1;
    while (present.has(`${length},${y}`)) length++;
    rowLengths.push(length);
  }
  return tiles.filter(({ x, y }) => x >= (rowLengths[y] ?? 0));
}
