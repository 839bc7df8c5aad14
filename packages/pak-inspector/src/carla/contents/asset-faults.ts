import { counted, LFS_FIX } from '@carla/kit';
import { PackagingError } from '@carla/report';
import { type EngineId } from '@carla/rules';
import { AssetError } from '@carla/unreal-assets';
import { nameOf } from '../../io/paths.js';
import { END_TAG, EXPORTS_FILE, type ExportsFile } from '../../unreal/exports/exports-file.js';
import type { PackageFile } from '../../view/package-file.js';
import { ASSET_FILE, type CookedAsset } from '../cooked-assets.js';

/** Why the server could not load an asset. The status is `warn` when only a part of the asset is affected. */
export interface AssetFault {
  file: PackageFile;
  status: 'fail' | 'warn';
  /** The words that follow the file's name in a message. */
  problem: string;
  fix: string;
}

/**
 * The results for classic assets, which are stored as a header file and a `.uexp`. IoStore containers use another
 * format.
 */
export interface ClassicAssets {
  /** The assets that the server would load. */
  sound: Map<PackageFile, CookedAsset>;
  faults: AssetFault[];
  /** Files that may be sound, but could not be read. */
  unread: { file: PackageFile; error: PackagingError }[];
  /** The `.uexp` of each sound asset that has shaders or streams levels, for the checks that read those. */
  exportsOf: Map<PackageFile, PackageFile>;
}

/** What was read from the assets, and the facts to check it against. */
export interface AssetReadings {
  header: (file: PackageFile) => CookedAsset | PackagingError | undefined;
  exports: (file: PackageFile) => ExportsFile | PackagingError | undefined;
  bulkFiles: readonly PackageFile[];
  pointers: ReadonlySet<PackageFile>;
  /** The engine line of the package, if it is known. */
  engine: EngineId | undefined;
}

type Problem = [problem: string, fix: string];

const IN_CONTENT = /^(?:CarlaUE4|CarlaUnreal|Engine)\/(?:(?!Saved\/).*\/)?Content\//i;
const COPY_AGAIN =
  'Check for a full disk, then build or copy the package again. All files of an asset must come from one cook.';

/** Whether a loose file is one of the two halves of an asset: its header or its `.uexp`. */
export function isAssetHalf(path: string): boolean {
  return (ASSET_FILE.test(path) || EXPORTS_FILE.test(path)) && IN_CONTENT.test(path);
}

/** Checks that each asset's `.uexp` and `.ubulk` match its header. */
export function judgeHalves(halves: readonly PackageFile[], readings: AssetReadings): ClassicAssets {
  const orphans = new Set(halves.filter(({ path }) => EXPORTS_FILE.test(path)));
  const findExports = createSiblingFinder(orphans, '.uexp');
  const findBulk = createSiblingFinder(readings.bulkFiles, '.ubulk');
  const result: ClassicAssets = { sound: new Map(), faults: [], unread: [], exportsOf: new Map() };
  const report = (file: PackageFile, status: AssetFault['status'], [problem, fix]: Problem): void =>
    void result.faults.push({ file, status, problem, fix });
  const reportError = (file: PackageFile, error: PackagingError): void => {
    if (error.code === 'damaged') report(file, 'fail', describeDamage(error));
    else result.unread.push({ file, error });
  };

  for (const file of halves.filter(({ path }) => ASSET_FILE.test(path))) {
    const exports = findExports(file);
    if (exports !== undefined) orphans.delete(exports);
    const header = readings.header(file);
    if (header === undefined) continue;
    if (header instanceof PackagingError) {
      reportError(file, header);
      continue;
    }
    const content = exports && readings.exports(exports);
    const known = content instanceof PackagingError ? undefined : content;
    const fault =
      headerFault(header, readings.engine) ?? exportsFault(file, header, exports, known, readings);
    if (fault !== undefined) {
      report(file, 'fail', fault);
      continue;
    }
    if (exports !== undefined && content instanceof PackagingError) reportError(exports, content);
    result.sound.set(file, header);
    if (exports !== undefined && (header.hasShaders || header.streaming)) result.exportsOf.set(file, exports);
    const bulkSize = neededBulkSize(header, known);
    const bulk = bulkSize > 0 ? bulkFault(bulkSize, findBulk(file), readings) : undefined;
    if (bulk !== undefined) report(file, 'warn', bulk);
  }
  for (const file of orphans) report(file, 'fail', ['lacks its .uasset or .umap', COPY_AGAIN]);
  return result;
}

/** Makes a function that finds the file with this ending beside a header. Their names may differ in letter case. */
function createSiblingFinder(
  files: Iterable<PackageFile>,
  ending: string,
): (header: PackageFile) => PackageFile | undefined {
  const byPath = new Map<string, PackageFile>();
  for (const file of files) byPath.set(file.path, file);
  // Lower-case copies of every path would take tens of megabytes, so they are made only if a file is not found.
  let inAnyCase: Map<string, PackageFile> | undefined;
  return ({ path }) => {
    const wanted = path.replace(ASSET_FILE, ending);
    const found = byPath.get(wanted);
    if (found !== undefined) return found;
    inAnyCase ??= new Map([...byPath].map(([other, file]) => [other.toLowerCase(), file]));
    return inAnyCase.get(wanted.toLowerCase());
  };
}

function describeDamage(error: PackagingError): Problem {
  if (!(error instanceof AssetError)) return [`cannot be read: ${error.message}`, COPY_AGAIN];
  return [error.predicate, error.fault === 'lfs-pointer' ? LFS_FIX : COPY_AGAIN];
}

function headerFault(header: CookedAsset, engine: EngineId | undefined): Problem | undefined {
  if (!header.cooked) {
    return [
      "is the editor's file and not cooked, so the server cannot load it",
      'Take it out, and cook it into a release or an add-on.',
    ];
  }
  if (engine === undefined || header.engine === engine) return undefined;
  return [
    `was cooked by another engine, ${header.engine.toUpperCase()}, so a ${engine.toUpperCase()} server cannot load it`,
    'Take it out, and cook it with the engine that this package was built with.',
  ];
}

function exportsFault(
  file: PackageFile,
  { headerSize, exportsSize }: CookedAsset,
  exports: PackageFile | undefined,
  content: ExportsFile | undefined,
  { pointers }: AssetReadings,
): Problem | undefined {
  // Without the event-driven loader, a cook leaves the exports in the same file.
  if (exports === undefined)
    return file.size >= headerSize + exportsSize ? undefined : ['lacks its .uexp', COPY_AGAIN];
  if (pointers.has(exports)) return [`has a Git LFS pointer for its ${nameOf(exports.path)}`, LFS_FIX];
  if (exports.size !== exportsSize) {
    return [
      `needs a .uexp of ${counted(exportsSize, 'byte')}, and has one of ${counted(exports.size, 'byte')}`,
      COPY_AGAIN,
    ];
  }
  if (content === undefined || (content.hasEndTag && !content.isBlank)) return undefined;
  const sign = content.hasEndTag ? 'starts with nothing but zeros' : 'does not end as an Unreal package does';
  return [`has a damaged ${nameOf(exports.path)}, which ${sign}`, COPY_AGAIN];
}

/** The smallest size that an asset's `.ubulk` may have. It is 0 when the asset needs none, or its files do not say. */
function neededBulkSize(header: CookedAsset, content: ExportsFile | undefined): number {
  const mip = header.engine === 'ue4' && header.hasTextures ? content?.lastMip : undefined;
  if (mip === undefined) return header.bulkSize;
  // Older cooks subtract the end of the exports from each offset.
  return mip.end + (mip.isAfterExports ? header.headerSize + header.exportsSize - END_TAG.length : 0);
}

function bulkFault(
  size: number,
  bulk: PackageFile | undefined,
  { pointers }: AssetReadings,
): Problem | undefined {
  if (bulk === undefined) return ['lacks its .ubulk', COPY_AGAIN];
  // A `.ubulk` that is a Git LFS pointer gets a finding of its own, so it is not also reported as too short.
  if (bulk.size >= size || pointers.has(bulk)) return undefined;
  return [
    `needs a .ubulk of ${counted(size, 'byte')}, and has one of ${counted(bulk.size, 'byte')}`,
    COPY_AGAIN,
  ];
}
