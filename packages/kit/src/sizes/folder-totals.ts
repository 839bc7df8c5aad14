/** A folder is split into its subfolders when one of them holds this share of all the bytes. */
const NOTABLE_SHARE = 0.1;
const MAX_DEPTH = 32;

interface Folder {
  /** The bytes of the files that lie directly in it, and of all below it. */
  own: number;
  whole: number;
  children: Map<string, Folder>;
}

/** Adds up files by folder, in one pass and without keeping them. */
export class FolderTotals {
  private readonly sizes = new Map<string, number>();

  get total(): number {
    return [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
  }

  add(path: string, size: number): void {
    const folder = folderOf(path);
    this.sizes.set(folder, (this.sizes.get(folder) ?? 0) + size);
  }

  /**
   * Folders that do not overlap and hold every file, the biggest first. Large ones are split into their subfolders.
   * `A/*` stands for the files that lie directly in a folder whose subfolders are shown.
   */
  largest(): { path: string; size: number }[] {
    return this.split(this).map(({ path, sizes: [size = 0] }) => ({ path, size }));
  }

  /** The folders that {@link largest} would give, each with its bytes in every one of `totals`. */
  split(...totals: FolderTotals[]): { path: string; sizes: number[] }[] {
    const rows = new Map<string, { path: string; weight: number; sizes: number[] }>();
    const root = this.tree();
    (function open(prefix: string, { own, children }: Folder): void {
      const keep = (path: string, weight: number): void =>
        void rows.set(path, { path, weight, sizes: totals.map(() => 0) });
      if (own > 0) keep(`${prefix}*`, own);
      for (const [name, child] of children) {
        if (isWorthOpening(child, root.whole)) open(prefix + name, child);
        else if (child.whole > 0) keep(prefix + name, child.whole);
      }
    })('', root);

    totals.forEach(({ sizes }, column) => {
      for (const [folder, size] of sizes) {
        let row = rows.get(`${folder}*`);
        for (let above = folder; row === undefined && above !== ''; above = folderOf(above.slice(0, -1)))
          row = rows.get(above);
        if (row !== undefined) row.sizes[column] = (row.sizes[column] ?? 0) + size;
      }
    });
    return [...rows.values()]
      .sort((a, b) => b.weight - a.weight || (a.path < b.path ? -1 : 1))
      .map(({ path, sizes }) => ({ path: path.replace(/\/$/, ''), sizes }));
  }

  private tree(): Folder {
    const empty = (): Folder => ({ own: 0, whole: 0, children: new Map() });
    const root = empty();
    for (const [path, size] of this.sizes) {
      let folder = root;
      folder.whole += size;
      for (const name of path.match(STEP) ?? []) {
        const child = folder.children.get(name) ?? empty();
        folder.children.set(name, child);
        (folder = child).whole += size;
      }
      folder.own += size;
    }
    return root;
  }
}

/** One level of a path. The slash that starts a package path is a part of its first. */
const STEP = /\/*[^/]+\/+/g;
const FOLDER = new RegExp(`^(?:${STEP.source}){0,${MAX_DEPTH}}`);

/** The folder of a path, with its closing slash. */
function folderOf(path: string): string {
  return FOLDER.exec(path)?.[0] ?? '';
}

function isWorthOpening({ whole, children }: Folder, total: number): boolean {
  if (children.size > 0 && whole > total / 2) return true;
  return [...children.values()].some((child) => child.whole > 0 && child.whole >= total * NOTABLE_SHARE);
}
