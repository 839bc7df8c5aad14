/** How many of the largest assets or files a report names. */
export const MOST_NAMED = 50;

/** Keeps the largest of any number of items, in bounded memory. Items of equal size are ordered by path. */
export class Largest<Item extends { path: string; size: number }> {
  private readonly kept: Item[] = [];
  private floor = -Infinity;

  constructor(private readonly most: number) {}

  add(item: Item): void {
    if (item.size >= this.floor && this.kept.push(item) > 2 * this.most) this.items();
  }

  /** The biggest first. */
  items(): Item[] {
    this.kept.sort((a, b) => b.size - a.size || (a.path < b.path ? -1 : 1)).splice(this.most);
    this.floor = this.kept[this.most - 1]?.size ?? -Infinity;
    return this.kept;
  }
}
