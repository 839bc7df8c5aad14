import { HeaderCursor } from './cursor.js';
import { damaged } from './error.js';
import type { Preamble } from './preamble.js';
import { UE4, UE5, type Layout } from './versions.js';

export interface Table {
  count: number;
  offset: number;
}

/** Where a header's tables are, and how they are laid out. It has passed the three self-checks. */
export interface Summary {
  layout: Layout;
  cooked: boolean;
  isMap: boolean;
  names: Table;
  imports: Table & { entrySize: number };
  exports: Table & { entrySize: number };
  softReferences: Table;
  registryOffset: number;
  /** Not above 0 when there is no such table. */
  dataResourcesOffset: number;
}

const FLAGS = { cooked: 0x80000000, unversionedProperties: 0x2000, map: 0x20000 };

export function readSummary(bytes: Buffer, preamble: Preamble, layout: Layout): Summary {
  const { ue4, ue5 } = layout;
  const cursor = new HeaderCursor(bytes, preamble.end);
  const table = (): Table => ({ count: cursor.i32(), offset: cursor.i32() });
  const skipIf = (present: boolean, length: number): number => cursor.skip(present ? length : 0);

  cursor.skipString();
  const flags = cursor.i32();
  const cooked = (flags & FLAGS.cooked) !== 0;
  const names = table();
  skipIf(ue5 >= UE5.softObjectPaths, 8);
  if (!cooked && ue4 >= UE4.localizationId) cursor.skipString();
  skipIf(ue4 >= UE4.gatherableText, 8);
  const exports = table();
  const imports = table();
  skipIf(ue5 >= UE5.cells, 16);
  skipIf(ue5 >= UE5.metadataOffset, 4);
  const dependsOffset = cursor.i32();
  const softReferences = table();
  skipIf(ue4 >= UE4.searchableNames, 4);
  cursor.skip(4); // thumbnails
  skipIf(ue5 >= UE5.typeHierarchies, 8);
  skipIf(ue5 < UE5.savedHash, 16); // GUID
  if (!cooked && ue4 >= UE4.persistentGuid) cursor.skip(ue4 < UE4.importPackage ? 32 : 16);
  cursor.skip(8 * cursor.count(8)); // generations
  for (let engines = ue4 >= UE4.compatibleEngine ? 2 : 1; engines > 0; engines--) {
    cursor.skip(10);
    cursor.skipString();
  }
  cursor.skip(12); // compression flags, chunk count, source
  for (let packages = cursor.count(4); packages > 0; packages--) cursor.skipString();
  skipIf(preamble.version.legacy > -7, 4); // texture allocations
  const registryOffset = cursor.i32();
  cursor.skip(12); // bulk data, world tile
  cursor.skip(4 * cursor.count(4)); // chunk ids
  skipIf(ue4 >= UE4.preloadDependencies, 8);
  skipIf(ue5 >= UE5.namesFromExports, 4);
  skipIf(ue5 >= UE5.payloadOffset, 8);
  const dataResourcesOffset = ue5 >= UE5.dataResources ? cursor.i32() : 0;

  if (cursor.position !== names.offset) throw damaged('its summary does not end where its names begin');
  const importSize = importSizes(layout, cooked).find((size) => fills(bytes, imports, size, exports.offset));
  if (importSize === undefined) throw damaged('its imports do not end where its exports begin');
  const exportSize = exportEntrySize(layout, flags);
  if (!fills(bytes, exports, exportSize, dependsOffset)) {
    throw damaged('its exports do not end where their dependencies begin');
  }
  return {
    layout,
    cooked,
    isMap: (flags & FLAGS.map) !== 0,
    names,
    imports: { count: imports.count, offset: imports.offset, entrySize: importSize },
    exports: { count: exports.count, offset: exports.offset, entrySize: exportSize },
    softReferences,
    registryOffset,
    dataResourcesOffset,
  };
}

function fills(bytes: Buffer, { count, offset }: Table, entrySize: number, end: number): boolean {
  return count >= 0 && offset > 0 && offset + count * entrySize === end && end <= bytes.length;
}

/** 5.8 gave cooked imports a package field and kept the version numbers of 5.7. */
function importSizes({ ue4, ue5 }: Layout, cooked: boolean): number[] {
  const size = 28 + (ue5 >= UE5.optionalResources ? 4 : 0);
  if (!cooked) return [size + (ue4 >= UE4.importPackage ? 8 : 0)];
  return ue5 >= UE5.typeHierarchies ? [size + 8, size] : [size];
}

function exportEntrySize({ ue4, ue5 }: Layout, flags: number): number {
  return (
    52 +
    (ue4 >= UE4.exportTemplate ? 4 : 0) +
    (ue4 >= UE4.wideExportSizes ? 8 : 0) +
    (ue5 < UE5.noExportGuid ? 16 : 0) +
    (ue5 >= UE5.inheritedInstance ? 4 : 0) +
    (ue4 >= UE4.isAsset ? 4 : 0) +
    (ue5 >= UE5.optionalResources ? 4 : 0) +
    (ue4 >= UE4.preloadDependencies ? 20 : 0) +
    (ue5 >= UE5.scriptOffsets && (flags & FLAGS.unversionedProperties) === 0 ? 16 : 0)
  );
}
