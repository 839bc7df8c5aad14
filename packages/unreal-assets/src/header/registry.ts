import { HeaderCursor } from './cursor.js';
import { damaged } from './error.js';
import type { Summary } from './summary.js';
import { UE4 } from './versions.js';

/** Whether the game, and not only the editor, uses the import or soft reference of each index. */
export interface GameUse {
  imports: (index: number) => boolean;
  softReferences: (index: number) => boolean;
}

/** Undefined for a file that does not say: a cooked one, or one from before 4.26. */
export function readGameUse(bytes: Buffer, summary: Summary): GameUse | undefined {
  if (!hasBits(summary)) return undefined;
  const offset = new HeaderCursor(bytes, summary.registryOffset).i64();
  if (offset <= 0) return undefined;
  const cursor = new HeaderCursor(bytes, offset);
  const bits = (expected: number): ((index: number) => boolean) => {
    const count = cursor.i32();
    if (count < 0) throw damaged(`it claims ${count} dependency bits`);
    const start = cursor.skip(4 * Math.ceil(count / 32));
    // The engine, too, takes everything as used when the counts differ.
    if (count !== expected) return () => true;
    return (index) => (((bytes[start + (index >> 3)] ?? 0) >> (index & 7)) & 1) === 1;
  };
  return { imports: bits(summary.imports.count), softReferences: bits(summary.softReferences.count) };
}

/** The first value that the asset registry block gives a tag. Cooked files have no tags. */
export function readRegistryTag(bytes: Buffer, summary: Summary, tag: string): string | undefined {
  if (summary.cooked || summary.registryOffset <= 0) return undefined;
  const cursor = new HeaderCursor(bytes, summary.registryOffset + (hasBits(summary) ? 8 : 0));
  for (let assets = cursor.count(12); assets > 0; assets--) {
    cursor.skipString();
    cursor.skipString();
    for (let tags = cursor.count(8); tags > 0; tags--) {
      if (cursor.string() === tag) return cursor.string();
      cursor.skipString();
    }
  }
  return undefined;
}

function hasBits({ cooked, layout, registryOffset }: Summary): boolean {
  return !cooked && layout.ue4 >= UE4.dependencyBits && registryOffset > 0;
}
