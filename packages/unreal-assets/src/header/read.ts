import { readBulkSize } from './bulk-data.js';
import { AssetError, truncated } from './error.js';
import { Names, packageOf } from './names.js';
import { Objects, type ExportData, type ExportedObject, type ImportedObject } from './objects.js';
import { readPreamble, type Preamble } from './preamble.js';
import { readReferences, type AssetReferences } from './references.js';
import { readRegistryTag } from './registry.js';
import { readSummary, type Summary } from './summary.js';
import { unversionedLayouts, type AssetVersion } from './versions.js';

/**
 * The header of a `.uasset` or `.umap`. The methods read the bytes that it came from, and can throw an
 * {@link AssetError} too. To let go of the bytes, keep the fields and not the header.
 */
export interface AssetHeader extends AssetReferences {
  headerSize: number;
  cooked: boolean;
  /** Cooked without version numbers, as CARLA's releases are. */
  unversioned: boolean;
  /** A map, or a redirector to one. */
  isMap: boolean;
  version: AssetVersion;
  /** The classes of its assets, sorted: `World`, `Material`, `ObjectRedirector`. */
  assetClasses: string[];
  /** The size that a cooked file's `.uexp` must have. */
  exportsSize: number;
  /** The size of a cooked file itself; the least that an editor's file can have. */
  fileSize: number;
  /**
   * The packages that its names look like, imports included. This is all that is left of a cooked file's
   * soft references, and UE5 leaves off a suffix such as `_2`: fit for costs, not for errors.
   */
  namedPackages: () => string[];
  importedObjects: () => ImportedObject[];
  exportedObjects: () => ExportedObject[];
  /** Where the data of each export lies whose class name matches. */
  dataOfClass: (pattern: RegExp) => ExportData[];
  /** Its name table, which the data of its exports refers to by index. */
  names: () => string[];
  /** The size that a cooked file's `.ubulk` must have. It is 0 if none is needed, and before UE 5.2, which does not say. */
  bulkSize: () => number;
  /** Whether this is an editor's map that keeps each actor in a file of its own, as World Partition does. */
  usesExternalActors: () => boolean;
}

/** How many of a file's first bytes {@link assetHeaderSize} may need. */
export const ASSET_PROBE_SIZE: number = 16 * 1024;

const MAX_HEADER_SIZE = 512 * 1024 * 1024;
/** A package ends with its magic number. */
const END_TAG_SIZE = 4;

/**
 * How many bytes {@link readAssetHeader} needs, up to a limit of 512 MiB.
 *
 * @param firstBytes the first {@link ASSET_PROBE_SIZE} bytes of the file, or all of a shorter one
 * @param fileSize when given, a header that would end past it is refused as cut short
 * @throws {AssetError}
 */
export function assetHeaderSize(firstBytes: Uint8Array, fileSize: number = Infinity): number {
  const { headerSize } = readPreamble(asBuffer(firstBytes));
  if (headerSize > fileSize) throw truncated(fileSize, headerSize);
  if (headerSize > MAX_HEADER_SIZE) throw new AssetError('too-large', 'has a header of over 512 MiB');
  return headerSize;
}

/**
 * A file's format numbers alone, from its first {@link ASSET_PROBE_SIZE} bytes.
 *
 * @throws {AssetError}
 */
export function readAssetVersion(firstBytes: Uint8Array): AssetVersion {
  return readPreamble(asBuffer(firstBytes)).version;
}

/**
 * Reads the header of a package that Unreal Engine 4.5 to 5.8 saved or cooked. Bytes past it are not needed.
 *
 * @throws {AssetError} for anything else, and for a header that fails a self-check
 */
export function readAssetHeader(firstBytes: Uint8Array): AssetHeader {
  const given = asBuffer(firstBytes);
  const preamble = readPreamble(given);
  const { headerSize, unversioned, version } = preamble;
  if (headerSize > given.length) throw truncated(given.length, headerSize);
  const bytes = given.subarray(0, headerSize);
  const summary = unversioned ? guessSummary(bytes, preamble) : readSummary(bytes, preamble, version);
  const names = new Names(bytes, summary);
  const objects = new Objects(bytes, summary, names);
  const assetClasses = objects.assetClasses();
  const wholeSize = objects.endOfExports() + END_TAG_SIZE;
  const references = readReferences({ bytes, summary, names, objects }, assetClasses);
  // Named one by one: spreading them after the other fields is slow.
  return {
    headerSize,
    cooked: summary.cooked,
    unversioned,
    isMap: summary.isMap,
    version,
    assetClasses,
    exportsSize: wholeSize - headerSize,
    fileSize: summary.cooked ? headerSize : wholeSize,
    namedPackages: () => [...new Set(names.paths().map(packageOf))],
    importedObjects: () => objects.imported(),
    exportedObjects: () => objects.exported(),
    dataOfClass: (pattern) => objects.dataOfClass(pattern),
    names: () => names.all(),
    bulkSize: () => readBulkSize(bytes, summary),
    usesExternalActors: () => readRegistryTag(bytes, summary, 'LevelIsUsingExternalActors') === '1',
    hardImports: references.hardImports,
    softReferences: references.softReferences,
    editorOnlyHardImports: references.editorOnlyHardImports,
    editorOnlySoftReferences: references.editorOnlySoftReferences,
    optionalImports: references.optionalImports,
    redirectsTo: references.redirectsTo,
  };
}

function guessSummary(bytes: Buffer, preamble: Preamble): Summary {
  let first: AssetError | undefined;
  for (const layout of unversionedLayouts(preamble.version.legacy)) {
    try {
      return readSummary(bytes, preamble, layout);
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      first ??= error;
    }
  }
  throw first ?? new AssetError('too-old', 'was cooked without version numbers by an engine older than 4.14');
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
