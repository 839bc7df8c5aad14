import type { ExportData } from '@carla/unreal-assets';
import type { Digester, Digestion } from '../../io/digest.js';
import { unsupported } from '../../io/faults.js';
import { KiB } from '../../io/limits.js';
import { eachMatch, type RecordForm } from './each-match.js';
import { EXPORTS_FILE } from './exports-file.js';

/** Bytes of a UE4 `.uexp` that look like a tagged soft reference. Its names are indexes into the header's name table. */
export interface SoftProperty {
  offset: number;
  name: number;
  type: number;
  value: number;
}

/**
 * The classes whose objects name a level in their `WorldAsset`. `LevelStreamingVolume` is only an actor that triggers
 * them.
 */
export const STREAMING_CLASS = /^LevelStreaming(?!Volume)/;

/** Two name references, a size of 12, an index of 0, a flag of 0, and the value: a name reference and an empty string. */
const SOFT_PROPERTY: RecordForm = { mark: Buffer.from('0c0000000000000000', 'hex'), markAt: 16, size: 37 };
const ZERO_FIELDS = [4, 12, 33];
/** A limit far above any real map's number of soft references. It caps the cost of mesh data that happens to match. */
const MOST_PROPERTIES = 20_000;
const NONE: readonly SoftProperty[] = [];
/** In UE5 the value is name references to the package and to the asset, and an empty string. */
const UE5_VALUE_SIZE = 20;
/** A streaming object takes a few hundred bytes. */
const UE5_REACH = 4 * KiB;

/**
 * Finds the soft references in a `.uexp`. It reads every `.uexp`, because in an archive the header that identifies a
 * map may come later.
 */
export const softProperties: Digester<readonly SoftProperty[]> = {
  wants: (path) => EXPORTS_FILE.test(path),
  *digest(size) {
    const found: SoftProperty[] = [];
    yield* eachMatch(size, SOFT_PROPERTY, (record, offset) => {
      if (found.length === MOST_PROPERTIES || ZERO_FIELDS.some((at) => record.readInt32LE(at) !== 0)) return;
      const [name, type, value] = [record.readInt32LE(0), record.readInt32LE(8), record.readInt32LE(25)];
      if (name !== type && name !== value && type !== value) found.push({ offset, name, type, value });
    });
    return found.length === 0 ? NONE : found;
  },
};

/** The package that a UE4 streaming object names. */
export function findUe4WorldAsset(
  { offset, size }: ExportData,
  properties: readonly SoftProperty[],
  names: readonly string[],
): string | undefined {
  const found = properties.find(
    (property) =>
      property.offset >= offset &&
      property.offset < offset + size &&
      names[property.name] === 'WorldAsset' &&
      names[property.type] === 'SoftObjectProperty',
  );
  return found && /^\/[^.]+/.exec(names[found.value] ?? '')?.[0];
}

/** The packages that a UE4 map's soft references name, which is all that its header tells of its levels. */
export function guessUe4WorldAssets(names: readonly string[], map: string): string[] {
  // The level `X_1` is stored as `/Path/X_1.X` and a number.
  return names
    .flatMap((name) => /^(\/(?!Script\/)(?:[^./]+\/)+([^./]+?)(?:_\d+)?)\.\2$/.exec(name)?.[1] ?? [])
    .filter((path) => path.toLowerCase() !== map.toLowerCase());
}

/** Reads the packages that these UE5 streaming objects name. Use it with `yield*`. */
export function* readUe5WorldAssets(
  objects: readonly ExportData[],
  names: readonly string[],
): Digestion<string[]> {
  const levels: string[] = [];
  for (const { offset, size } of objects.toSorted((a, b) => a.offset - b.offset)) {
    const level =
      offset < 0 ? undefined : findUe5WorldAsset(yield [offset, Math.min(size, UE5_REACH)], names);
    if (level === undefined)
      throw unsupported('one of its streaming objects names its level in an unknown form');
    levels.push(level);
  }
  return levels;
}

/** Finds the `WorldAsset` value by its byte pattern, because a UE5 release stores no property tags. */
function findUe5WorldAsset(data: Buffer, names: readonly string[]): string | undefined {
  const nameAt = (at: number): string => {
    const [text = '', number] = [names[data.readUInt32LE(at)], data.readUInt32LE(at + 4)];
    return number === 0 ? text : `${text}_${number - 1}`;
  };
  for (let at = 0; at + UE5_VALUE_SIZE <= data.length; at++) {
    const path = nameAt(at);
    if (!path.startsWith('/') || data.readUInt32LE(at + 16) !== 0) continue;
    if (path.toLowerCase().endsWith(`/${nameAt(at + 8).toLowerCase()}`)) return path;
  }
  return undefined;
}
