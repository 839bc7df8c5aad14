import { mapOfPart } from '@carla/rules';
import type { AssetIndex } from './asset-index.js';

/** Unreal stores `Rock_2` as the name `Rock` and a number. */
const NUMBER = /_(?:0|[1-9]\d*)$/;

/** The references that a cooked asset does not list, and that follow from names and paths. */
export class ImpliedReferences {
  private readonly parts = new Map<string, number[]>();
  private readonly numbered = new Map<string, number[]>();

  /** @param keepsNumbers whether a soft reference's name has its number, as on UE4 */
  constructor(
    private readonly index: AssetIndex,
    private readonly keepsNumbers: boolean,
  ) {}

  /** Takes note of an asset, while the index is being filled. */
  add(asset: number, path: string): void {
    const map = mapOfPart(path);
    if (map !== undefined) append(this.parts, map.toLowerCase(), asset);
    if (NUMBER.test(path)) append(this.numbered, stemOf(path), asset);
  }

  /** The cells or tiles of each map that has any. */
  partsByMap(): Map<number | undefined, number[]> {
    return new Map(Array.from(this.parts, ([map, parts]) => [this.index.find(map), parts]));
  }

  /**
   * The assets that a name table mentions. A cook drops the list of soft references, which includes sub-levels, so
   * their names are the only trace of them.
   *
   * @param known the asset itself and its imports, whose names are in the table for that reason
   */
  namedBy(names: readonly string[], known: readonly string[]): number[] {
    const explained = new Set(known.map(stemOf));
    return names.flatMap((name) => {
      if (explained.has(name.toLowerCase())) return [];
      const exact = this.index.find(name);
      if (exact !== undefined && this.keepsNumbers) return exact;
      return [...(exact === undefined ? [] : [exact]), ...(this.numbered.get(name.toLowerCase()) ?? [])];
    });
  }
}

function stemOf(path: string): string {
  return path.replace(NUMBER, '').toLowerCase();
}

function append(lists: Map<string, number[]>, key: string, item: number): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [item]);
  else list.push(item);
}
